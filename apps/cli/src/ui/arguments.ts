import { GAMES, type GameName, type Mode, quoted } from "@wordie/core";
import { MODES } from "@wordie/core/records";
import { languageIn, spell, withExtraLetters } from "@wordie/core/rules";
import { listed } from "@wordie/messages";
import { wrongUsage } from "../platform/errors.ts";
import { t } from "../platform/translator.ts";
import type { GlobalFlags } from "./flags.ts";

/** An argument that must be a word, in the letters of the language that the flags name. */
export function typedWord(text: string, flags: GlobalFlags): string {
  const rules = { language: languageIn(flags) };
  const word = spell(withExtraLetters(text.trim(), rules), rules);
  if (word) return word;
  throw wrongUsage(t.terminalErrors.notAWord({ text: quoted(text) }));
}

/** An argument that must be one of these names, in any case. */
export function typedName<Name extends string>(
  text: string,
  names: readonly Name[],
  refusal: (values: { text: string; names: string }) => string,
): Name {
  const name = names.find((known) => known === text.trim().toLowerCase());
  if (name) return name;
  throw wrongUsage(refusal({ text: quoted(text), names: listed(t, names, "or") }));
}

export const typedGame = (text: string): GameName =>
  typedName(text, GAMES, t.terminalErrors.unknownGame);

export const typedMode = (text: string): Mode =>
  typedName(text, MODES, t.terminalErrors.unknownMode);
