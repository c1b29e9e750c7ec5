import { GOOD_GRADE, type ReviewedTurn } from "./grade.ts";

/** The one turn to remember, counted from 0, and what it shows. */
export interface Lesson {
  code: "lostHere" | "mistake" | "gamble" | "unlucky" | "bestMove" | "noChoice";
  turn: number;
}

const unsolvedAfter = ({ marks }: ReviewedTurn) =>
  marks.filter((row) => row !== null && /[^G]/.test(row)).length;

/** On several boards, the guess that left more of them unsolved than there were turns. */
function fatalTurn(turns: readonly ReviewedTurn[], limit: number | null): number {
  if (limit === null || (turns[0]?.marks.length ?? 0) < 2) return -1;
  return turns.findIndex((turn, i) => unsolvedAfter(turn) > limit - i - 1);
}

/** A mistake teaches less if it won, or if nothing on the board would have shown it: it counts half. */
function blameFor({ grade, why, after }: ReviewedTurn): number {
  const isUnseen = why.code === "easierFinish" || (why.code === "lessLikely" && why.used);
  return (100 - grade) / (isUnseen || after === 0 ? 2 : 1);
}

export function lessonOf(turns: readonly ReviewedTurn[], limit: number | null, lost: boolean) {
  const lesson = (code: Lesson["code"], turn: ReviewedTurn) => ({
    code,
    turn: turns.indexOf(turn),
  });
  const fatal = turns[fatalTurn(turns, limit)];
  if (fatal) return lesson("lostHere", fatal);
  const counted = turns.filter(({ counts }) => counts);
  const [worst] = counted
    .filter(({ grade }) => grade < GOOD_GRADE)
    .sort(
      (a, b) =>
        Number(!a.illegal) - Number(!b.illegal) || blameFor(b) - blameFor(a) || b.regret - a.regret,
    );
  if (worst) return lesson(worst.after === 0 && !worst.illegal ? "gamble" : "mistake", worst);
  // A last turn on the likeliest word is not graded, but it can still be where the luck ran out.
  const [unluckiest] = turns
    .filter(({ counts, forced, chances }) => counts || (forced && chances !== null))
    .filter(({ luck }) => luck !== null && luck < 0.5)
    .sort((a, b) => (a.luck ?? 0) - (b.luck ?? 0));
  if (lost && unluckiest) return lesson("unlucky", unluckiest);
  // The earliest choice had the most words to choose among.
  if (counted[0]) return lesson("bestMove", counted[0]);
  return turns[0] ? lesson("noChoice", turns[0]) : null;
}
