import { type Game, guessesOf, type PlayedGame, type Rules, type View } from "../../rules/game.ts";
import { type KindName, presetOf } from "../../rules/options.ts";
import { kindOf, statusOf } from "../../rules/play.ts";
import type { Knowledge } from "../odds/answer-history.ts";
import type { Lists } from "../puzzle/lists.ts";
import { checkSupported } from "../puzzle/supported-rules.ts";
import { type Budget, effortWithin } from "../search/position-search.ts";
import { meanOf, type ReviewedTurn, type Reviewer } from "./grade.ts";
import type { GradingOptions } from "./grader.ts";
import { reviewHangman } from "./hangman.ts";
import { type Lesson, lessonOf } from "./lesson.ts";
import { type ReviewLists, reviewListsOf, reviewWords } from "./word-game.ts";

interface KindReview {
  review(game: PlayedGame, rules: Rules, lists: ReviewLists, grading: GradingOptions): Reviewer;
}

const REVIEWS: Record<KindName, KindReview> = {
  words: { review: reviewWords },
  hangman: { review: reviewHangman },
};

export interface Review {
  kind: View["kind"];
  secrets: readonly string[];
  /** How the words that it names are shown, where that is with more than their letters. */
  written?: ReadonlyMap<string, string>;
  result: "won" | "lost" | "unfinished";
  turns: ReviewedTurn[];
  /** The mean grade, leaving out the opening guess and forced ones. Null if there was no other. */
  grade: number | null;
  /** The mean luck, from 0 to 1. */
  luck: number | null;
  /** Whether a secret was not among the likely answers, and had to be added to them. */
  widened: boolean;
  /** The guesses of the coach's own game on the same secrets, which it played without seeing them. */
  coach: string[];
  lesson: Lesson | null;
  /** The coach's game, to be drawn like any other. */
  own: Game;
  /** Under Wordle's odds, what they knew of past answers. */
  knowledge: Knowledge | null;
}

export interface ReviewOptions extends Budget {
  /** False keeps `best` and its figures to familiar words, which saves a second search. */
  anyWord?: boolean | undefined;
}

/** The engine reads only a game's rules, secrets and moves. */
const asGame = ({ rules, secrets, moves }: PlayedGame) => ({ rules, secrets, moves }) as Game;

function ownGame(played: PlayedGame, reviewer: Reviewer, { answers }: Lists): Game {
  const lexicon = { pool: answers, inDictionary: () => true };
  let game = asGame({ ...played, moves: [] });
  while (statusOf(game) === "playing") {
    const guess = reviewer.adviceFor(game);
    const next = guess ? kindOf(game.rules).play(game, game.rules, guess, lexicon) : null;
    if (!next?.ok) break;
    game = next.game;
  }
  return game;
}

/** Grades each guess by what the player could see at the time. The time must be finite. */
export function review(game: PlayedGame, lists: Lists, options: ReviewOptions = {}): Review {
  const grading = { effort: effortWithin(options), anyWord: options.anyWord ?? true };
  const { rules, secrets } = game;
  const { kind } = presetOf(rules.game);
  checkSupported(kind, rules);
  const given = reviewListsOf(lists, secrets);
  const reviewer = REVIEWS[kind].review(game, rules, given, grading);
  const { turns } = reviewer;
  const grade = meanOf(turns.map((turn) => (turn.counts ? turn.grade : null)));
  const status = statusOf(asGame(game));
  const own = ownGame(game, reviewer, lists);
  const written = new Map(lists.written);
  for (const [i, word] of game.written?.entries() ?? []) written.set(secrets[i] as string, word);
  return {
    kind,
    secrets,
    ...(written.size > 0 && { written }),
    result: status === "playing" ? "unfinished" : status,
    turns,
    grade: grade === null ? null : Math.floor(grade),
    luck: meanOf(turns.map((turn) => turn.luck)),
    widened: given.known !== lists,
    coach: guessesOf(own).map(({ guess }) => guess),
    lesson: lessonOf(turns, kindOf(rules).limit(rules), status === "lost"),
    own,
    knowledge: lists.odds?.knowledge ?? null,
  };
}
