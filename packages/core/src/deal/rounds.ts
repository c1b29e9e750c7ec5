/** The games that one challenge holds, and how its sender played them. */

import { hash } from "../hash.ts";
import { puzzleOf } from "../records/record.ts";
import { type Game, guessesOf, type Source } from "../rules/game.ts";
import { kindOf, statusOf, viewOf } from "../rules/play.ts";
import { type Challenge, rulesOfRound } from "./challenge.ts";

type Sent = Extract<Source, { kind: "challenge" }>;
export type Rival = NonNullable<Sent["rival"]>;

export interface Round extends Pick<Game, "rules" | "secrets" | "written"> {
  source: Sent;
}

/** Far more than a person plays, even with no limit. */
const MOST_GUESSES = 200;

/**
 * Names a set by what is to be guessed. It is then the same set with a clue mended, with none at
 * all, as on a score sheet, and whoever passes it on.
 */
export function setIdOf({ rules, secrets, title, more = [] }: Challenge): string {
  return hash(JSON.stringify([rules, title, secrets, more.map((m) => m.secrets)])).toString(36);
}

/** A key for each game of a set, which stays the same when other games are changed or moved. */
export function roundKeysOf({ secrets, more = [] }: Challenge): string[] {
  const words = [secrets, ...more.map((round) => round.secrets)].map(String);
  return words.map((word, i) => `${word} ${words.slice(0, i).filter((w) => w === word).length}`);
}

/**
 * Whether two codes hold one set, perhaps after a correction: the title and the rules are the same,
 * and so are at least half of the words.
 */
export function isSameSet(one: Challenge, other: Challenge): boolean {
  if (setIdOf(one) === setIdOf(other)) return true;
  if (one.random || other.random || one.title !== other.title) return false;
  // A code's rules have the length of its first word, which may be the corrected one.
  const rulesOf = ({ rules }: Challenge) => JSON.stringify({ ...rules, length: undefined });
  const [own, others] = [roundKeysOf(one), roundKeysOf(other)];
  const shared = own.filter((key) => others.includes(key)).length;
  return rulesOf(one) === rulesOf(other) && 2 * shared >= Math.max(own.length, others.length);
}

/** `code` is what the challenge was read from. Each game of a set keeps it, to find the next. */
export function roundsOf(challenge: Challenge, code: string): Round[] {
  const { title, more = [], sender } = challenge;
  const [id, of] = [setIdOf(challenge), more.length + 1];
  return [challenge, ...more].map((round, i) => {
    const { secrets, written, clue } = round;
    const set = of > 1 || title ? { id, title, number: i + 1, of, code } : undefined;
    const guesses = sender?.guesses[i];
    const rival = guesses && {
      name: sender?.name,
      guesses,
      hints: sender?.hints?.[i] || undefined,
      origin: sender?.origin,
      last: i === 0 ? sender?.last : undefined,
    };
    const source = JSON.parse(JSON.stringify({ kind: "challenge", clue, set, rival }));
    return { rules: rulesOfRound(round, challenge), secrets, ...(written && { written }), source };
  });
}

/** What a race calls this game's puzzle, however often it has been passed on. */
export function originOf(game: Game): string {
  const passedOn = game.source.kind === "challenge" ? game.source.rival?.origin : undefined;
  return passedOn ?? hash(puzzleOf(game)).toString(36);
}

/** What a code says of the player of these finished games. */
export function senderOf(games: readonly Game[], name?: string): NonNullable<Challenge["sender"]> {
  const hints = games.map((game) => viewOf(game).hintsUsed);
  return {
    ...(name && { name }),
    guesses: games.map((game) => guessesOf(game).map(({ guess }) => guess)),
    ...(hints.some(Boolean) && { hints }),
  };
}

/**
 * Someone else's finished game on the same secrets. Nobody vouches for a code, so their guesses
 * are followed only as far as the rules allow. One who stopped short gave up.
 */
export function playedBy({ guesses, hints = 0 }: Rival, on: Game): Game {
  let game: Game = { ...on, moves: Array(hints).fill({ coach: true }) };
  for (const guess of guesses.slice(0, MOST_GUESSES)) {
    const next = { ...game, moves: [...game.moves, { guess }] };
    if (statusOf(game) !== "playing" || !kindOf(game.rules).isSound(next, game.rules)) break;
    game = next;
  }
  if (statusOf(game) !== "playing") return game;
  return { ...game, moves: [...game.moves, { giveUp: true }] };
}

/** Above zero if the first game is the better: a win beats a loss, and then fewer turns win. */
export function compareGames(one: Game, other: Game): number {
  const costOf = (game: Game) =>
    statusOf(game) === "won" ? kindOf(game.rules).turnsUsed(game) : Number.MAX_SAFE_INTEGER;
  return Math.sign(costOf(other) - costOf(one));
}
