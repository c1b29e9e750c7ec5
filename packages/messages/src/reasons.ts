/** A turn's reason in letters and words, each sentence with its subject. Figures go elsewhere. */

import {
  GOOD_GRADE,
  type Merit,
  type Reason,
  type Review,
  type ReviewedTurn,
} from "@wordie/core/coach";
import type { MissedClue } from "@wordie/core/rules";
import { reviewText } from "../generated/common/areas.js";
import { ordinal } from "./formats.ts";
import { sentences, upper } from "./hints.ts";
import { listed, type Translator } from "./translator.ts";

/** An opening that leaves at most this many times as many words as the coach's is as good. */
const SOUND = 1.05;
/** A sentence names no more words than this. */
const MOST_NAMED = 4;

/** A word of a review in capitals, with its accents and spaces. */
export function describeWord(word: string, { written }: Pick<Review, "written">): string {
  return upper(written?.get(word) ?? word);
}

function valuesOf(t: Translator, { values }: MissedClue) {
  const [letter, count] = [String(values.letter), Number(values.count)];
  return { letter, count, place: ordinal(t, Number(values.place ?? 1)) };
}

function lettersOf(t: Translator, letters: readonly string[]) {
  return { letters: listed(t, letters.map(upper)), size: letters.length };
}

function describeMerit(t: Translator, word: string, merit: Merit, count: number): string {
  const values = { word, count, ...lettersOf(t, merit.letters) };
  const text = reviewText(t).merit;
  if (merit.settles) return (merit.fits ? text.fitsAndSettles : text.settles)(values);
  return (merit.fits ? text.fits : text.tests)(values);
}

const roughly = (mean: number) => Math.max(1, Math.round(mean));

/** Why a turn got its grade, in a sentence or two. */
export function describeWhy(t: Translator, turn: ReviewedTurn, review: Review): string {
  const { why, before: count } = turn;
  const { rules } = review.own;
  const text = reviewText(t).why;
  const written = (word: string) => describeWord(word, review);
  const [guess, advice] = [written(turn.guess), written(turn.advice)];
  const names = { guess, advice };
  const several = turn.fits.filter((fit) => fit !== null).length > 1;
  const better = (merit: Merit) => describeMerit(t, advice, merit, count);
  const noWin = (clue: MissedClue | null) =>
    clue ? reviewText(t).ignored[clue.code]({ guess, ...valuesOf(t, clue) }) : text.unlikely(names);
  const fewToTry = () =>
    count <= MOST_NAMED && text.fewToTry({ words: listed(t, turn.left.map(written), "or") });

  function family({ pattern, words, probe, letters, fewer }: Reason & { code: "family" }) {
    const named = words.slice(0, words.length > MOST_NAMED ? 2 : undefined).map(written);
    const values = { count: words.length, pattern: upper(pattern), words: listed(t, named) };
    return sentences(
      text.family({ ...values, all: named.length === words.length }),
      text.testsAtOnce({ word: written(probe), ...lettersOf(t, letters) }),
      probe !== turn.guess && text.testsFewer({ guess, ...lettersOf(t, fewer) }),
    );
  }

  switch (why.code) {
    case "forced":
      return text.forced({ guess, kind: several ? "boards" : review.kind });
    case "alreadyLost":
    case "certainMissed":
    case "easierFinish":
    case "goodLastTry":
      return text[why.code](names);
    case "illegal": {
      const mode = "strict" in rules && rules.strict ? "strict" : "hard";
      return reviewText(t).illegal[why.clue.code]({ ...valuesOf(t, why.clue), guess, mode });
    }
    case "opening":
    case "allBoards":
    case "largestGroup": {
      const [played, advised] = [roughly(why.played), roughly(why.advised)];
      // The coach looks further ahead than these counts do, so they may show no lead of its word.
      const values = { ...names, played, advised, same: played <= advised };
      const isSound = why.code === "opening" && (values.same || why.played <= SOUND * why.advised);
      if (isSound) return text.soundOpening(values);
      return values.same && turn.grade < GOOD_GRADE
        ? text.easierFinish(names)
        : text[why.code](values);
    }
    case "missedOnlyWord":
      return sentences(noWin(why.clue), text.onlyWord(names));
    case "unlikelyWord":
      return sentences(text.unlikely(names), text.likely(names));
    case "hadToWin":
      return several ? text.hadToSolve(names) : sentences(noWin(why.clue), text.hadToWin(names));
    case "nothingNew":
      return sentences(
        text.nothingNew(names),
        (why.better.fits && fewToTry()) || better(why.better),
      );
    case "lessLikely":
      return (why.used ? text.used : text.lessLikely)(names);
    case "family":
      return family(why);
    case "noTryForWin":
      return sentences(noWin(why.clue), fewToTry() || text.noTryForWin(names));
    case "greyLetters":
    case "fewNewLetters":
      return sentences(text[why.code]({ guess, ...lettersOf(t, why.letters) }), better(why.better));
    case "samePlace": {
      const values = { guess, letter: upper(why.letter), place: ordinal(t, why.place) };
      return sentences(text.samePlace(values), better(why.better));
    }
    case "leftOut":
      return sentences(noWin(why.clue), better(why.better));
    case "doubledLetter": {
      const values = { guess, letter: upper(why.letter), few: why.count, count };
      return sentences(text.doubledLetter(values), better(why.better));
    }
    case "commonerLetter": {
      const { played, advised } = why;
      const letters = { rare: upper(played.letter), common: upper(advised.letter) };
      const counts = { few: played.count, many: advised.count, count };
      return text.commonerLetter({ ...names, ...letters, ...counts });
    }
    case "lookAlikes":
      return text.lookAlikes({ ...names, words: listed(t, why.words.map(written), "or") });
    case "certainFirst":
      return text.certainFirst({ word: guess });
    case "goodGuess":
      return describeMerit(t, guess, why.merit, count);
    case "letter": {
      const [few, many] = [Math.round(why.played * count), Math.round(why.advised * count)];
      return (few < many ? text.likelierLetter : text.letter)({ ...names, few, many, count });
    }
  }
}
