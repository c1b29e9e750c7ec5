import type { Reason, Review, ReviewedTurn } from "@wordie/core/coach";
import type { MissedClue } from "@wordie/core/rules";
import { ordinal, percent } from "./formats.ts";
import { sentences, upper } from "./hints.ts";
import { listed, type Translator } from "./translator.ts";

/** An opening that leaves at most this many times as many words as the coach's is as good. */
const SOUND = 1.05;
/** A smaller chance of being the secret is no reason to have played a word. */
const WORTH_TRYING = 0.05;

function valuesOf(t: Translator, { values }: MissedClue) {
  const [letter, count] = [String(values.letter), Number(values.count)];
  return { letter, count, place: ordinal(t, Number(values.place ?? 1)) };
}

const describeIgnored = (t: Translator, clue: MissedClue | null) =>
  clue && t.review.ignored[clue.code](valuesOf(t, clue));

const lettersOf = (t: Translator, letters: readonly string[]) => listed(t, letters.map(upper));

/** Tenths matter only among a few words. */
const roughly = (mean: number) => Number(mean.toFixed(mean < 10 ? 1 : 0));

function describeFamily(
  t: Translator,
  { pattern, count, probe, letters }: Reason & { code: "family" },
): string {
  const values = { count, probe: upper(probe), letters: lettersOf(t, letters) };
  const rest = upper(pattern.replaceAll("_", ""));
  if (/^_+[^_]+$/.test(pattern)) return t.review.why.familyEnds({ ...values, ending: rest });
  if (/^[^_]+_+$/.test(pattern)) return t.review.why.familyBegins({ ...values, beginning: rest });
  return t.review.why.family({ ...values, pattern: upper(pattern) });
}

function describeEdge(
  t: Translator,
  { edge }: Reason & { code: "coarserSplit" },
  turn: ReviewedTurn,
) {
  const names = { guess: upper(turn.guess), advice: upper(turn.advice) };
  if (edge?.code !== "commonerLetter")
    return edge && t.review.why.moreLetters({ ...names, ...edge });
  const { played, advised } = edge;
  const letters = { rare: upper(played.letter), common: upper(advised.letter) };
  const counts = { few: played.count, many: advised.count, count: turn.before };
  return t.review.why.commonerLetter({ ...names, ...letters, ...counts });
}

/** Why a turn got its grade, in a sentence or two. */
export function describeWhy(t: Translator, turn: ReviewedTurn, review: Review): string {
  const { why, before: count } = turn;
  const { rules } = review.own;
  const [guess, advice] = [upper(turn.guess), upper(turn.advice)];
  const names = { guess, advice, same: guess === advice };
  switch (why.code) {
    case "forced":
      return t.review.why.forced(review);
    case "alreadyLost":
      return t.review.why.alreadyLost();
    case "illegal": {
      const mode = "strict" in rules && rules.strict ? "strict" : "hard";
      return t.review.illegal[why.clue.code]({ ...valuesOf(t, why.clue), mode });
    }
    case "opening":
    case "allBoards":
    case "largestGroup": {
      const values = { ...names, played: roughly(why.played), advised: roughly(why.advised) };
      // The coach's opener looks further ahead than this figure does, most of all in hard mode.
      const isSound = why.code === "opening" && why.played <= SOUND * why.advised;
      return isSound ? t.review.why.soundOpening(values) : t.review.why[why.code](values);
    }
    case "missedOnlyWord":
      return sentences(t.review.why.onlyWord(names), describeIgnored(t, why.clue));
    case "unlikelyWord":
    case "nothingNew":
      return t.review.why[why.code](names);
    case "hadToWin": {
      const several = turn.fits.filter((fit) => fit !== null).length > 1;
      return sentences(t.review.why.hadToWin({ several }), describeIgnored(t, why.clue));
    }
    case "lessLikely":
      return sentences(
        t.review.why.lessLikely({
          ...names,
          played: percent(t, why.played),
          advised: percent(t, why.advised),
        }),
        why.used && t.review.why.used(names),
      );
    case "family":
      return describeFamily(t, why);
    case "noTryForWin":
      return sentences(
        describeIgnored(t, why.clue),
        t.review.why.noTryForWin({ advice, share: percent(t, why.chance) }),
      );
    case "greyLetters":
    case "coarserSplit": {
      const { groups: playedGroups, largest: playedLargest } = why.played;
      return sentences(
        why.code === "greyLetters" &&
          t.review.why.greyLetters({ guess, letters: lettersOf(t, why.letters) }),
        why.code === "coarserSplit" && describeEdge(t, why, turn),
        t.review.why.coarserSplit({ ...names, count, ...why.advised, playedGroups, playedLargest }),
        why.code === "coarserSplit" &&
          !why.edge &&
          why.letters.length > 0 &&
          t.review.why.adviceProbes({ advice, letters: lettersOf(t, why.letters) }),
      );
    }
    case "harderGroups": {
      const [played, advised] = [why.played.groups, why.advised.groups];
      return t.review.why.harderGroups({ ...names, played, advised });
    }
    case "certainFirst":
      return t.review.why.certainFirst({ word: guess });
    case "certainMissed":
      return t.review.why.certainMissed({ word: advice });
    case "goodProbe":
      return t.review.why.goodProbe({
        guess,
        count,
        letters: lettersOf(t, why.letters),
        ...why.played,
      });
    case "goodLastTry":
      return t.review.why.goodLastTry({ guess, share: percent(t, why.chance) });
    case "goodTry": {
      const values = { guess, count, share: percent(t, why.chance), ...why.played };
      if (why.chance < WORTH_TRYING && why.played.largest > 1) return t.review.why.goodFit(values);
      return (why.played.largest === 1 ? t.review.why.goodTryApart : t.review.why.goodTry)(values);
    }
    case "letter":
      return why.played < why.advised
        ? t.review.likelier({
            letter: advice,
            best: percent(t, why.advised),
            played: percent(t, why.played),
          })
        : t.review.why.letter({ letter: guess, share: percent(t, why.played) });
  }
}
