import { GAMES, type GameName, type Options } from "@wordie/core";
import { LANGUAGES } from "@wordie/core/rules";
import { soundPreferences } from "@wordie/play/settings";
import { type Stored, stored } from "./stored.ts";

/** The options that the player last chose for each game. */
export const preferences = Object.fromEntries(
  GAMES.map((name) => [name, stored(`wordie:options:${name}`, soundPreferences)]),
) as Record<GameName, Stored<Options>>;

const known = (found: unknown) => LANGUAGES.find((code) => code === found);

/** The language of the words, for every game. The interface follows it, unless it has its own. */
export const languages = stored("wordie:language", (found) => ({
  language: known(found.language),
  interface: known(found.interface),
  /** Whether the language is only the browser's, taken on a first visit. */
  guessed: found.guessed === true || undefined,
}));

/** The language that the address names, else the preferred one. */
export function languageHere(): string | undefined {
  return known(new URLSearchParams(location.search).get("language")) ?? languages.get().language;
}

/** Whether the coach is the rival in every game that brings no other. */
export const racing = stored("wordie:racing", ({ coach }) => ({ coach: coach === true }));
