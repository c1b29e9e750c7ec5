import { hash } from "../hash.ts";
import type { Game } from "../rules/game.ts";
import { recordOf } from "./record.ts";

/** In an id, parts the deal from the name of a copy that went its own way. */
export const BRANCH = "--";

/** The id that a game was dealt with, which all its copies share. */
export function dealOf(id: string): string {
  return id.split(BRANCH)[0] as string;
}

/** What makes two deals the same puzzle, if anything can. */
function marksOf(game: Game): unknown[] | undefined {
  const { kind } = game.source;
  if (kind !== "seed" && kind !== "challenge") return undefined;
  const { source, rules, secrets, list } = recordOf(game);
  // A set is one and the same whoever passes it on, but each of its players has their own games.
  if (source.kind === "challenge" && source.set) {
    const { id, number, player } = source.set;
    return player ? [id, number, player] : [id, number];
  }
  // Each code is its own puzzle: to be told that one was played would give another's word away.
  if (kind === "challenge") return [source, rules, secrets];
  // The evil host's stand-in changes with every move.
  return [source, rules.game, rules.evil ? [list, secrets[0]?.length, rules.language] : secrets];
}

/** Names a daily, seed or challenge, alike on every device and fit for a file's name. */
export function sharedPuzzleOf(game: Game): string | undefined {
  const { source, rules } = game;
  if (source.kind === "daily") {
    return [rules.game, source.day, rules.language?.code].filter(Boolean).join("-");
  }
  const marks = marksOf(game);
  return marks && `${source.kind}-${hash(JSON.stringify(marks)).toString(36)}`;
}

/** Games with the same puzzle count once. Any other game is a puzzle of its own. */
export function puzzleOf(game: Game): string {
  return sharedPuzzleOf(game) ?? dealOf(game.id);
}
