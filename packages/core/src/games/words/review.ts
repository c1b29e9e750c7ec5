import type { Timer } from "../../coach/budget.ts";
import { type GradedTurn, gradeOf, luckOf, meanOf } from "../../coach/grade.ts";
import { fitting, type Lists } from "../../coach/lists.ts";
import type { PlayedGame } from "../../coach/puzzle.ts";
import { byMerit, solverFor } from "../../coach/solve.ts";
import { guessesOf } from "../../game.ts";
import { fitsRows, isWin, type Row, type Rule, score } from "../../score.ts";
import { estimator, groupSizes, guessForBoards } from "./boards.ts";
import { ignoredClue } from "./clues.ts";
import type { WordRules } from "./schema.ts";
import { boardOf } from "./view.ts";

/** An unsolved board just before a guess. */
interface Open {
  rows: Row[];
  words: string[];
}

type Verdict = Pick<GradedTurn, "best" | "chance" | "expected" | "proven">;

function exactVerdict(
  guess: string,
  open: Open,
  rules: WordRules,
  lists: Lists,
  timer: Timer,
  share: number,
): Verdict {
  const solver = solverFor({ ...rules, rows: open.rows }, open.words, lists);
  const [half, whole] = [timer.share(share / 2), timer.share(share)];
  const found = solver.best({ stop: half });
  const played = found.guess === guess ? found : solver.value(guess, { stop: whole });
  const best = byMerit(played, found) <= 0 ? played : found;
  const count = open.words.length;
  return {
    best: best.guess,
    chance: { played: played.wins / count, best: best.wins / count },
    expected: played.wins
      ? { played: played.total / played.wins, best: best.total / best.wins }
      : null,
    proven: found.proven && played.proven,
  };
}

function estimatedVerdict(guess: string, open: Open[], rules: WordRules, lists: Lists): Verdict {
  const boards = open.map(({ words }) => words);
  const estimate = estimator(boards, rules.rule);
  const found = guessForBoards(boards, rules, lists);
  const best = estimate(guess) <= estimate(found) ? guess : found;
  const expected = { played: estimate(guess), best: estimate(best) };
  return { best, chance: null, expected, proven: false };
}

function outcome(guess: string, secret: string, words: readonly string[], rule: Rule) {
  const sizes = groupSizes(guess, words, rule);
  const leftBy = (marks: string) => (isWin(marks) ? 0 : (sizes.get(marks) ?? 0));
  const after = leftBy(score(guess, secret, rule));
  const left = [...sizes].flatMap(([marks, size]) => Array<number>(size).fill(leftBy(marks)));
  return { after, luck: luckOf(left, after) };
}

/** The last turns are the quickest to prove, so they go first and leave their time to the rest. */
export function reviewWords(
  game: PlayedGame,
  rules: WordRules,
  lists: Lists,
  timer: Timer,
): GradedTurn[] {
  const { rule, length } = rules;
  const { secrets } = game;
  const guesses = guessesOf(game).map(({ guess }) => guess);
  const turns: GradedTurn[] = [];
  for (const [turn, guess] of [...guesses.entries()].reverse()) {
    const boards = secrets.map((secret) => {
      const { rows, solved } = boardOf(guesses.slice(0, turn), secret, rule);
      if (solved) return null;
      const { words } = fitting(lists, length, (word) => fitsRows(word, rows, rule));
      return {
        rows,
        words,
        marks: score(guess, secret, rule),
        ...outcome(guess, secret, words, rule),
      };
    });
    const open = boards.filter((board) => board !== null);
    const only = open.length === 1 ? open[0] : undefined;
    // The opening is not graded and cannot be proved, so it gets little of the time.
    const share = turn === 0 ? 0.25 : 1 / (turn + 0.25);
    const verdict = only
      ? exactVerdict(guess, only, rules, lists, timer, share)
      : estimatedVerdict(guess, open, rules, lists);
    turns.unshift({
      guess,
      marks: boards.map((board) => board?.marks ?? null),
      before: open.reduce((sum, { words }) => sum + words.length, 0),
      after: open.reduce((sum, { after }) => sum + after, 0),
      ...verdict,
      grade: gradeOf(verdict.chance, verdict.expected),
      luck: meanOf(open.map(({ luck }) => luck)),
      ignored: (only && ignoredClue(guess, only.rows, rule)) ?? null,
    });
  }
  return turns;
}
