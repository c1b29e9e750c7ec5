import type { Rules } from "@wordie/core";
import {
  extraLetters,
  nameOfLanguage,
  RULE_OPTION_NAMES,
  type RuleOption,
  unusualOptions,
} from "@wordie/core/rules";
import { listed, type Translator } from "./translator.ts";

type Value = string | number | boolean;

interface OptionWording {
  label(): string;
  /** For `--help`. */
  help(): string;
  /** Under its label in a menu. */
  note?(): string;
  /** One of its values in a menu. */
  value?(values: { value: string | number }): string;
  /** Among a game's rules, when it is not as usual. */
  variation?(values: { value: string | number }): string;
  /** In the instructions, when it is not as usual. */
  instruction?(): string;
}

export function optionWording(t: Translator, name: RuleOption): OptionWording {
  return t.options[name];
}

/** Undefined is left to chance, as Hangman's length is. */
export function describeValue(t: Translator, name: RuleOption, value: Value | undefined): string {
  if (value === undefined) return t.common.any();
  if (typeof value === "boolean") return t.common.switch({ on: value });
  if (name === "language") return nameOfLanguage(String(value));
  return optionWording(t, name).value?.({ value }) ?? String(value);
}

function unusual(t: Translator, rules: Rules): [OptionWording, value: string][] {
  const options = unusualOptions(rules);
  // Strict mode asks for all that hard mode does.
  if (options.strict) delete options.hard;
  if (options.language) options.language = nameOfLanguage(options.language);
  const names = RULE_OPTION_NAMES.filter((name) => name in options);
  return names.map((name) => [optionWording(t, name), String(options[name])]);
}

/** The options that set a game apart from the usual one, apart from its size. */
export function variationsOf(t: Translator, rules: Rules): string[] {
  return unusual(t, rules).flatMap(([wording, value]) => wording.variation?.({ value }) ?? []);
}

function standInsOf(t: Translator, rules: Rules): string[] {
  const extra = extraLetters(rules).map((letter) => letter.toUpperCase());
  const [letters, digits] = [
    listed(t, extra, "or"),
    listed(
      t,
      extra.map((_, i) => i + 1),
      "or",
    ),
  ];
  return extra.length > 0 ? [t.games.standIns({ letters, digits })] : [];
}

export function optionInstructions(t: Translator, rules: Rules): string[] {
  return [
    ...unusual(t, rules).flatMap(([wording]) => wording.instruction?.() ?? []),
    ...standInsOf(t, rules),
  ];
}
