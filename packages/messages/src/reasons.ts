import type { Reason, Review, ReviewedTurn } from "@wordie/core/coach";
import type { MissedClue } from "@wordie/core/internal";
import { reviewText } from "../generated/index.js";
import { sentences, upper } from "./advice.ts";
import { listed } from "./coded.ts";
import { ordinal, percent } from "./numbers.ts";

const text = reviewText.why;

/** An opening that leaves at most this many times as many words as the coach's is as good. */
const SOUND = 1.05;
/** A smaller chance of being the secret is no reason to have played a word. */
const WORTH_TRYING = 0.05;

function valuesOf({ values }: MissedClue) {
  const [letter, count] = [String(values.letter), Number(values.count)];
  return { letter, count, place: ordinal(Number(values.place ?? 1)) };
}

const describeIgnored = (clue: MissedClue | null) =>
  clue && reviewText.ignored[clue.code](valuesOf(clue));

const lettersOf = (letters: readonly string[]) => listed(letters.map(upper));

/** Tenths matter only among a few words. */
const roughly = (mean: number) => Number(mean.toFixed(mean < 10 ? 1 : 0));

function describeFamily({ pattern, count, probe, letters }: Reason & { code: "family" }): string {
  const values = { count, probe: upper(probe), letters: lettersOf(letters) };
  const rest = upper(pattern.replaceAll("_", ""));
  if (/^_+[^_]+$/.test(pattern)) return text.familyEnds({ ...values, ending: rest });
  if (/^[^_]+_+$/.test(pattern)) return text.familyBegins({ ...values, beginning: rest });
  return text.family({ ...values, pattern: upper(pattern) });
}

function describeEdge({ edge }: Reason & { code: "coarserSplit" }, turn: ReviewedTurn) {
  const names = { guess: upper(turn.guess), advice: upper(turn.advice) };
  if (edge?.code !== "commonerLetter") return edge && text.moreLetters({ ...names, ...edge });
  const { played, advised } = edge;
  const letters = { rare: upper(played.letter), common: upper(advised.letter) };
  const counts = { few: played.count, many: advised.count, count: turn.before };
  return text.commonerLetter({ ...names, ...letters, ...counts });
}

/** Why a turn got its grade, in a sentence or two. */
export function describeWhy(turn: ReviewedTurn, review: Review): string {
  const { why, before: count } = turn;
  const { rules } = review.own;
  const [guess, advice] = [upper(turn.guess), upper(turn.advice)];
  const names = { guess, advice, same: guess === advice };
  switch (why.code) {
    case "forced":
      return text.forced(review);
    case "alreadyLost":
      return text.alreadyLost();
    case "illegal": {
      const mode = "strict" in rules && rules.strict ? "strict" : "hard";
      return reviewText.illegal[why.clue.code]({ ...valuesOf(why.clue), mode });
    }
    case "opening":
    case "allBoards":
    case "largestGroup": {
      const values = { ...names, played: roughly(why.played), advised: roughly(why.advised) };
      // The coach's opener looks further ahead than this figure does, most of all in hard mode.
      const isSound = why.code === "opening" && why.played <= SOUND * why.advised;
      return isSound ? text.soundOpening(values) : text[why.code](values);
    }
    case "missedOnlyWord":
      return sentences(text.onlyWord(names), describeIgnored(why.clue));
    case "unlikelyWord":
    case "nothingNew":
      return text[why.code](names);
    case "hadToWin": {
      const several = turn.fits.filter((fit) => fit !== null).length > 1;
      return sentences(text.hadToWin({ several }), describeIgnored(why.clue));
    }
    case "lessLikely":
      return sentences(
        text.lessLikely({ ...names, played: percent(why.played), advised: percent(why.advised) }),
        why.used && text.used(names),
      );
    case "family":
      return describeFamily(why);
    case "noTryForWin":
      return sentences(
        describeIgnored(why.clue),
        text.noTryForWin({ advice, share: percent(why.chance) }),
      );
    case "greyLetters":
    case "coarserSplit": {
      const { groups: playedGroups, largest: playedLargest } = why.played;
      return sentences(
        why.code === "greyLetters" && text.greyLetters({ guess, letters: lettersOf(why.letters) }),
        why.code === "coarserSplit" && describeEdge(why, turn),
        text.coarserSplit({ ...names, count, ...why.advised, playedGroups, playedLargest }),
        why.code === "coarserSplit" &&
          !why.edge &&
          why.letters.length > 0 &&
          text.adviceProbes({ advice, letters: lettersOf(why.letters) }),
      );
    }
    case "harderGroups": {
      const [played, advised] = [why.played.groups, why.advised.groups];
      return text.harderGroups({ ...names, played, advised });
    }
    case "certainFirst":
      return text.certainFirst({ word: guess });
    case "certainMissed":
      return text.certainMissed({ word: advice });
    case "goodProbe":
      return text.goodProbe({ guess, count, letters: lettersOf(why.letters), ...why.played });
    case "goodLastTry":
      return text.goodLastTry({ guess, share: percent(why.chance) });
    case "goodTry": {
      const values = { guess, count, share: percent(why.chance), ...why.played };
      if (why.chance < WORTH_TRYING && why.played.largest > 1) return text.goodFit(values);
      return (why.played.largest === 1 ? text.goodTryApart : text.goodTry)(values);
    }
    case "letter":
      return why.played < why.advised
        ? reviewText.likelier({
            letter: advice,
            best: percent(why.advised),
            played: percent(why.played),
          })
        : text.letter({ letter: guess, share: percent(why.played) });
  }
}
