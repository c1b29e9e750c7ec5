import type { Options } from "./options.ts";

export type KindName = "words" | "hangman";

export const GAMES = ["wordie", "durdle", "hangman"] as const;
export type GameName = (typeof GAMES)[number];

interface Preset {
  kind: KindName;
  /** What the game has unless the player asks for something else. */
  options: Options;
  /** Whether its rows also show their marks as letters. */
  lettered?: true;
}

/** A game is a kind with a name and some options. */
export const PRESETS = {
  wordie: { kind: "words", options: { rule: "wordle", length: 5, turns: 5 } },
  durdle: { kind: "words", options: { rule: "durdle", length: 5, turns: 0 }, lettered: true },
  hangman: { kind: "hangman", options: { guesses: 8 } },
} as const satisfies Record<GameName, Preset>;

export function presetOf(game: GameName): Preset {
  return PRESETS[game];
}

type GameOfKind<Name extends KindName> = {
  [Game in GameName]: (typeof PRESETS)[Game]["kind"] extends Name ? Game : never;
}[GameName];

export function gamesOfKind<Name extends KindName>(kind: Name) {
  return GAMES.filter((game): game is GameOfKind<Name> => PRESETS[game].kind === kind);
}
