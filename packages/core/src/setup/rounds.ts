/** The games that one challenge holds, and how its sender played them. */
import { type Game, guessesOf, type Source } from "../game.ts";
import { kindOf } from "../games/kinds.ts";
import { hash } from "../hash.ts";
import { statusOf, viewOf } from "../view.ts";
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
    };
    const source = JSON.parse(JSON.stringify({ kind: "challenge", clue, set, rival }));
    return { rules: rulesOfRound(round, challenge), secrets, ...(written && { written }), source };
  });
}

/** What a code says of the player of these finished games. */
export function senderOf(games: readonly Game[], name?: string): Challenge["sender"] {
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
