import { GAMES, type GameName, type Mode } from "@wordie/core";
import { MODES, quoted } from "@wordie/core/internal";
import { terminalErrorsText as errors, listed } from "@wordie/messages";
import { wrongUsage } from "../output/error.ts";

/** An argument that must be a word, in lower case. */
export function typedWord(text: string): string {
  const word = text.trim();
  if (/^[a-zA-Z]+$/.test(word)) return word.toLowerCase();
  throw wrongUsage(errors.notAWord({ text: quoted(text) }));
}

/** An argument that must be one of these names, in any case. */
export function typedName<Name extends string>(
  text: string,
  names: readonly Name[],
  refusal: (values: { text: string; names: string }) => string,
): Name {
  const name = names.find((known) => known === text.trim().toLowerCase());
  if (name) return name;
  throw wrongUsage(refusal({ text: quoted(text), names: listed(names, "or") }));
}

export const typedGame = (text: string): GameName => typedName(text, GAMES, errors.unknownGame);

export const typedMode = (text: string): Mode => typedName(text, MODES, errors.unknownMode);
