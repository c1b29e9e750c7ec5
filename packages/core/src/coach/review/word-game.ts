import { inEnglish } from "../../error.ts";
import { guessesOf, type PlayedGame } from "../../rules/game.ts";
import { brokenMode, ignoredClue } from "../../rules/hard-mode.ts";
import { isWin, score } from "../../rules/score.ts";
import { boardOf, type WordRules } from "../../rules/word-game.ts";
import { withBriefSolvers } from "../../solver/kernel.ts";
import { withUnused } from "../odds/wordle.ts";
import {
  candidatesByRows,
  type Group,
  largestOf,
  meanLeft,
  type OpenBoard,
  splitOf,
} from "../puzzle/candidates.ts";
import { type Lists, withAllWords } from "../puzzle/lists.ts";
import { spareTurns } from "../search/estimates.ts";
import { GOOD_GRADE, luckOf, meanOf, type ReviewedTurn, type Reviewer } from "./grade.ts";
import { type GradingOptions, graderOf, type Verdict } from "./grader.ts";
import { type Reason, reasonFor } from "./reasons.ts";

/** An unsolved board, and what a guess and the advice would do to it. */
interface Tried extends OpenBoard {
  number: number;
  marks: string;
  played: Group[];
  advised: Group[];
}

const sumOf = (boards: readonly Tried[], figure: (board: Tried) => number) =>
  boards.reduce((sum, board) => sum + figure(board), 0);

function outcomeOf({ played, marks }: Tried) {
  const harmOf = (group: Group) => (isWin(group.marks) ? 0 : group.count);
  const actual = played.find(({ held }) => held);
  const replies = played.map((group) => ({ share: group.share, harm: harmOf(group) }));
  const wasCertain = played.length === 1 && actual?.count === 1;
  return {
    after: actual && !isWin(marks) ? actual.count : 0,
    luck: actual && !wasCertain ? luckOf(replies, harmOf(actual)) : null,
  };
}

function reasonOf(
  turn: Omit<ReviewedTurn, "why">,
  open: Tried[],
  evil: boolean,
  remembered: readonly string[],
): Reason {
  const { guess, advice, grade, forced, illegalClue: illegal, ignoredClue: clue } = turn;
  const board = open[0] as Tried;
  const { rows, turns } = board.puzzle;
  const means = {
    played: sumOf(open, ({ played }) => meanLeft(played)),
    advised: sumOf(open, ({ advised }) => meanLeft(advised)),
  };
  const isGood = grade >= GOOD_GRADE;
  if (illegal) return { code: "illegal", clue: illegal };
  if (spareTurns(open) < 0) return { code: "alreadyLost" };
  if (forced && turn.before === open.length) return { code: "forced" };
  if (evil && turn.before > 1) {
    return {
      code: "largestGroup",
      played: largestOf(board.played),
      advised: largestOf(board.advised),
    };
  }
  if (rows.length === 0 && turn.before > 1) return { code: "opening", ...means };
  if (open.length > 1) {
    const isCertain = (word: string) =>
      open.some(({ candidates }) => candidates.words.join() === word);
    if (spareTurns(open) === 0 && !turn.left.includes(guess)) return { code: "hadToWin", clue };
    if (isGood && isCertain(guess)) return { code: "certainFirst" };
    if (!isGood && isCertain(advice) && !isCertain(guess)) return { code: "certainMissed" };
    return { code: "allBoards", ...means };
  }
  const used = remembered.includes(guess);
  const isLastTurn = rows.length + 1 === turns;
  return reasonFor({ ...board, guess, advice, rows, clue, isGood, isLastTurn, used });
}

/** `lists` are the coach's own. `known` also has the secrets, so that no reply is left empty. */
export interface ReviewLists {
  lists: Lists;
  known: Lists;
}

export function reviewListsOf(lists: Lists, secrets: readonly string[]): ReviewLists {
  const missing = secrets.filter((secret) => !lists.answers.includes(secret));
  const known = missing.length > 0 ? { ...lists, answers: [...lists.answers, ...missing] } : lists;
  return { lists, known };
}

interface BoardInPlay extends OpenBoard {
  number: number;
  secret: string;
}

/** One position, as it looks under some lists. */
interface Graded {
  boards: BoardInPlay[];
  known: Lists;
  verdict: Verdict;
}

/** Chances within this share of each other can change a grade only by tipping a near tie. */
const ALIKE = 0.02;
const NEAR_TIE = 95;

function isAlike(some: readonly OpenBoard[], others: readonly OpenBoard[]): boolean {
  return some.every(({ candidates: { words, chances = [] } }, i) => {
    const other = others[i]?.candidates;
    const isNear = (chance: number, at: number) =>
      Math.abs(chance - (other?.chances?.[at] ?? 0)) <= ALIKE * chance;
    return words.join() === other?.words.join() && chances.every(isNear);
  });
}

/** The coach did not know the secret, so its own advice is right even where that word was not. */
function asAdvised(verdict: Verdict, advice: string): Verdict {
  return { ...verdict, advice, grade: 100, regret: 0, proof: "found" };
}

export function reviewWords(
  game: PlayedGame,
  rules: WordRules,
  given: ReviewLists,
  grading: GradingOptions,
): Reviewer {
  const { rule, length, evil } = rules;
  const views = (given.lists.otherViews ?? []).map((view) => reviewListsOf(view, game.secrets));
  const allWords = given.lists.odds && withAllWords(given.lists);
  // A guess that every view marks down is not marked down for having been an answer.
  const knowsUsed = ["current", "old"].includes(given.lists.odds?.knowledge.kind ?? "");
  const remembered = (knowsUsed && views.length === 0 && given.lists.past) || [];
  const sieves = new Map<Lists, ReturnType<typeof candidatesByRows>>();
  const advised = new Map<string, string>();

  function boardsAfter(guesses: string[], lists: Lists, secrets = game.secrets): BoardInPlay[] {
    const candidatesAfter = sieves.get(lists) ?? candidatesByRows(lists, length, rule);
    sieves.set(lists, candidatesAfter);
    return secrets.flatMap((secret, number) => {
      const { rows, solved } = boardOf(guesses, secret, rule);
      return solved
        ? []
        : { number, secret, puzzle: { ...rules, rows }, candidates: candidatesAfter(rows) };
    });
  }

  function adviceAfter(earlier: string[], lists: Lists, secrets = game.secrets): string | null {
    const boards = boardsAfter(earlier, lists, secrets);
    const open = boards.filter(({ candidates }) => candidates.words.length > 0);
    if (open.length === 0) return null;
    return withBriefSolvers(() => graderOf(open, evil, lists, grading).advice());
  }

  /**
   * Once no likely word fits, the secret must not stand alone: the player could not tell it from
   * the other rare words.
   */
  function knownAfter(earlier: string[], { lists, known }: ReviewLists): Lists {
    if (lists === known || !lists.odds) return known;
    const boards = boardsAfter(earlier, lists);
    if (!boards.every(({ candidates }) => candidates.widened)) return known;
    const rare = boards.flatMap(({ candidates, secret }) => [...candidates.words, secret]);
    return { ...known, answers: [...new Set(rare)] };
  }

  /** A guess that may have become an answer only after the game is taken to have, win or lose. */
  function* viewsFor(guess: string, earlier: string[], { boards }: Graded): Generator<Lists> {
    const fits = boards.some(({ candidates }) => candidates.words.includes(guess));
    for (const view of views) {
      const known = knownAfter(earlier, view);
      const odds = fits && known.odds && withUnused(guess, known.odds);
      yield odds ? { ...known, odds } : known;
    }
  }

  /** Nobody remembers every past answer, so a guess gets the grade of the view that suits it best. */
  function kindestOf(guess: string, earlier: string[], own: Graded): Graded {
    const { advice } = own.verdict;
    const tried = [own.boards];
    let kindest = own;
    for (const known of viewsFor(guess, earlier, own)) {
      const { grade } = kindest.verdict;
      if (grade === 100) return kindest;
      const boards = boardsAfter(earlier, known);
      const isRepeated = tried.some((others) => isAlike(boards, others));
      if (isRepeated && (grade < NEAR_TIE || earlier.length === 0)) continue;
      tried.push(boards);
      const verdict = withBriefSolvers(() => {
        const grader = graderOf(boards, evil, known, grading);
        return grader.grade(guess) > grade && grader.verdict(guess, true, advice);
      });
      if (verdict) kindest = { boards, known, verdict };
    }
    if (kindest.verdict.grade === 100) return kindest;
    const unaware = [given, ...views].flatMap(({ lists, known }) => (lists === known ? [] : lists));
    const mayBeWithheld = own.boards.some(({ candidates }) => candidates.withheldLeads);
    if (allWords && (mayBeWithheld || given.lists.withheld?.includes(guess)))
      unaware.push(allWords);
    const wasAdvised = unaware.some((lists) => adviceAfter(earlier, lists) === guess);
    return wasAdvised ? { ...kindest, verdict: asAdvised(kindest.verdict, guess) } : kindest;
  }

  function grade(guess: string, earlier: string[]): ReviewedTurn {
    const ownLists = knownAfter(earlier, given);
    const ownBoards = boardsAfter(earlier, ownLists);
    const rows = ownBoards.length === 1 ? ownBoards[0]?.puzzle.rows : undefined;
    const illegal = (rows && brokenMode(guess, rows, rules)) ?? null;
    const ignored = (rows && ignoredClue(guess, rows, rule)) ?? null;
    const own = {
      boards: ownBoards,
      known: ownLists,
      verdict: withBriefSolvers(() =>
        graderOf(ownBoards, evil, ownLists, grading).verdict(guess, !illegal),
      ),
    };
    if (given.lists === given.known) advised.set(earlier.join(), own.verdict.advice);
    const { boards, known, verdict } = illegal ? own : kindestOf(guess, earlier, own);
    const open = boards.map((board) => ({
      ...board,
      marks: score(guess, board.secret, rule),
      played: splitOf(guess, board.candidates, rule, board.secret),
      advised: splitOf(verdict.advice, board.candidates, rule, board.secret),
    }));
    const outcomes = open.map(outcomeOf);
    const left = open.flatMap(({ candidates }) => candidates.words);
    const isLikeliest = !known.odds || verdict.grade === 100;
    const isToss = rows && earlier.length + 1 === rules.turns && isLikeliest && !evil;
    const isPlain = (left.length === open.length || isToss === true) && left.includes(guess);
    const forced = isPlain || spareTurns(open) < 0;
    const widest = open.reduce((a, b) =>
      b.candidates.words.length > a.candidates.words.length ? b : a,
    );
    const byBoard = game.secrets.map((_, i) => open.find(({ number }) => number === i));
    const turn = {
      guess,
      marks: byBoard.map((board) => board?.marks ?? null),
      before: left.length,
      after: outcomes.reduce((sum, { after }) => sum + after, 0),
      left,
      ...verdict,
      ...(illegal && { grade: 0 }),
      forced,
      luck: evil ? null : meanOf(outcomes.map(({ luck }) => luck)),
      ignored: ignored && inEnglish(ignored),
      illegal: illegal && inEnglish(illegal),
      ignoredClue: ignored,
      illegalClue: illegal,
      counts: earlier.length > 0 && !forced,
      fits: byBoard.map((board) => board?.candidates.words.length ?? null),
      chances: known.odds ? open.flatMap(({ candidates }) => candidates.chances ?? []) : null,
      splits: { board: widest.number, played: widest.played, advised: widest.advised },
      hint: null,
    };
    return { ...turn, why: reasonOf(turn, open, evil, remembered) };
  }

  const guesses = guessesOf(game).map(({ guess }) => guess);
  const turns = guesses.map((guess, turn) => grade(guess, guesses.slice(0, turn)));
  return {
    // Two views can differ by a rare word, and the count must run on from one turn to the next.
    turns: turns.map((turn, i) =>
      views.length > 0 ? { ...turn, after: turns[i + 1]?.before ?? turn.after } : turn,
    ),
    adviceFor(own) {
      const earlier = guessesOf(own).map(({ guess }) => guess);
      return advised.get(earlier.join()) ?? adviceAfter(earlier, given.lists, own.secrets);
    },
  };
}
