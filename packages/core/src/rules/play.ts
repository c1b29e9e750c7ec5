/** Making moves in a game of any kind, and what its player sees. */

import { type Coded, coded, inEnglish } from "../error.ts";
import {
  type Game,
  guessesOf,
  isChosen,
  type Kind,
  type Lexicon,
  type Move,
  type Refusal,
  type Rules,
  type Status,
  type View,
  writtenFor,
} from "./game.ts";
import { hangman } from "./hangman.ts";
import { withExtraLetters } from "./keyboards.ts";
import { type GameName, isOwnList, type KindName, PRESETS } from "./options.ts";
import { words } from "./word-game.ts";

const KINDS: Record<KindName, Kind> = { words, hangman };

export function kindOf({ game }: { game: GameName }): Kind {
  return KINDS[PRESETS[game].kind];
}

function gaveUp(game: Game): boolean {
  return game.moves.some((move) => "giveUp" in move);
}

/** What counts against the limit: every guess in a word game, only the misses in Hangman. */
export function turnsUsed(game: Game): number {
  return kindOf(game.rules).turnsUsed(game);
}

export function statusOf(game: Game): Status {
  const kind = kindOf(game.rules);
  const guesses = guessesOf(game).map(({ guess }) => guess);
  if (game.secrets.every((secret) => kind.isFound(secret, guesses))) return "won";
  const limit = kind.limit(game.rules) ?? Infinity;
  return gaveUp(game) || kind.turnsUsed(game) >= limit ? "lost" : "playing";
}

export function viewOf<Own extends Rules>(game: Game<Own>): View<Own> {
  const { rules, moves, secrets, written } = game;
  const status = statusOf(game);
  const sinceGuess = moves.slice(moves.findLastIndex((move) => !("coach" in move)) + 1);
  return kindOf(rules).view(game, rules, {
    status,
    gaveUp: gaveUp(game),
    guesses: guessesOf(game).map(({ guess }) => guess),
    hintsUsed: moves.filter((move) => "coach" in move).length,
    hintStep: sinceGuess.filter((move) => !("clue" in move)).length,
    secrets: status === "playing" ? null : secrets,
    ...(written && status !== "playing" && { written }),
  }) as View<Own>;
}

/** A guess's marks on each board, or null where that was solved. In Hangman, `G` is a hit and `B` a miss. */
export type TurnMarks = (string | null)[];

/** A game without its letters, as a rival may see it. */
export function marksByTurn(view: View): TurnMarks[] {
  if (view.kind === "hangman") return view.turns.map(({ hit }) => [hit ? "G" : "B"]);
  return view.guesses.map((_, turn) => view.boards.map(({ rows }) => rows[turn]?.marks ?? null));
}

/** A move may add what version 1 cannot hold, such as a clue, to a game that was labelled so. */
function movedAt<Own extends Rules>(game: Game<Own>, now: Date): Game<Own> {
  return { ...game, version: 2, playedAt: now.toISOString() };
}

/** `coded` is the refusal in no language yet. */
export type Played<Own extends Rules = Rules> =
  { ok: true; game: Game<Own> } | ({ ok: false; coded: Coded } & Refusal);

/** To programs, and in Hangman's script, a letter that a hint ruled out was already guessed. */
export function scriptedRefusal(why: Coded): Coded {
  return why.code === "ruledOut" ? coded("alreadyGuessed") : why;
}

/** Plays a word, or a letter in Hangman. Case and surrounding spaces don't matter. */
export function play<Own extends Rules>(
  game: Game<Own>,
  input: string,
  lexicon: Lexicon,
  now: Date,
): Played<Own> {
  if (statusOf(game) !== "playing") throw new Error("The game is over; deal a new one.");
  const typed = withExtraLetters(input.trim(), game.rules);
  const played = kindOf(game.rules).play(game, game.rules, typed, lexicon);
  if (!played.ok) {
    const { reason, why } = played;
    return { ok: false, reason, message: inEnglish(scriptedRefusal(why)), coded: why };
  }
  const next = movedAt(played.game as Game<Own>, now);
  if (!lexicon.spelling) return { ok: true, game: next };
  const { written: _ofLastStandIn, ...plain } = next;
  return { ok: true, game: { ...plain, ...writtenFor(next.secrets, lexicon.spelling) } };
}

function withMove<Own extends Rules>(game: Game<Own>, move: Move, now: Date): Game<Own> {
  if (statusOf(game) !== "playing") return game;
  return movedAt({ ...game, moves: [...game.moves, move] }, now);
}

/** A loss, unless the game is already over. */
export function giveUp<Own extends Rules>(game: Game<Own>, now: Date): Game<Own> {
  return withMove(game, { giveUp: true }, now);
}

/** Records that the coach's next step was asked for. Asking past the last step changes nothing. */
export function takeHint<Own extends Rules>(game: Game<Own>, now: Date): Game<Own> {
  const hasMore = viewOf(game).hintStep < kindOf(game.rules).hintSteps;
  return hasMore ? withMove(game, { coach: true }, now) : game;
}

/** The clue that came with the secret's list, or the definition that was asked for. */
export function clueOf({ clue, moves }: Game): string | undefined {
  return clue ?? moves.filter((move) => "coach" in move).find((move) => move.clue)?.clue;
}

/** Whether the secret is a built-in word of Hangman's, whose definition has yet to be asked for. */
export function offersClue(game: Game): boolean {
  const { rules, source, list } = game;
  const isBuiltIn = !isChosen(source) && !isOwnList(list) && !rules.language && !rules.evil;
  return isBuiltIn && !kindOf(rules).guessesWords && !clueOf(game) && statusOf(game) === "playing";
}

/** Records that the definition was shown, which counts as a hint. */
export function takeClue(game: Game, clue: string, now: Date): Game {
  return offersClue(game) ? withMove(game, { coach: true, clue }, now) : game;
}
