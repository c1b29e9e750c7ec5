import type { Rules } from "@wordie/core";
import {
  extraLetters,
  nameOfLanguage,
  RULE_OPTION_NAMES,
  type RuleOption,
  unusualOptions,
} from "@wordie/core/internal";
import { gamesText, optionsText, tableText } from "../generated/index.js";
import { listed } from "./coded.ts";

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

export function optionWording(name: RuleOption): OptionWording {
  return optionsText[name];
}

/** Undefined is left to chance, as Hangman's length is. */
export function describeValue(name: RuleOption, value: Value | undefined): string {
  if (value === undefined) return tableText.any();
  if (typeof value === "boolean") return tableText.switch({ on: value });
  if (name === "language") return nameOfLanguage(String(value));
  return optionWording(name).value?.({ value }) ?? String(value);
}

function unusual(rules: Rules): [OptionWording, value: string][] {
  const options = unusualOptions(rules);
  // Strict mode asks for all that hard mode does.
  if (options.strict) delete options.hard;
  if (options.language) options.language = nameOfLanguage(options.language);
  const names = RULE_OPTION_NAMES.filter((name) => name in options);
  return names.map((name) => [optionWording(name), String(options[name])]);
}

/** The options that set a game apart from the usual one, apart from its size. */
export function variationsOf(rules: Rules): string[] {
  return unusual(rules).flatMap(([wording, value]) => wording.variation?.({ value }) ?? []);
}

function standInsOf(rules: Rules): string[] {
  const extra = extraLetters(rules).map((letter) => letter.toUpperCase());
  const [letters, digits] = [
    listed(extra, "or"),
    listed(
      extra.map((_, i) => i + 1),
      "or",
    ),
  ];
  return extra.length > 0 ? [gamesText.standIns({ letters, digits })] : [];
}

export function optionInstructions(rules: Rules): string[] {
  return [
    ...unusual(rules).flatMap(([wording]) => wording.instruction?.() ?? []),
    ...standInsOf(rules),
  ];
}
