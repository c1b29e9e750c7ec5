import type { Rules } from "@wordie/core";
import { RULE_OPTION_NAMES, type RuleOption, unusualOptions } from "@wordie/core/internal";
import { optionsText, tableText } from "../generated/index.js";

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
  // A message that is one argument alone gives that back as it is, number or not.
  return String(optionWording(name).value?.({ value }) ?? value);
}

function unusual(rules: Rules): [OptionWording, value: string][] {
  const options = unusualOptions(rules);
  // Strict mode asks for all that hard mode does.
  if (options.strict) delete options.hard;
  const names = RULE_OPTION_NAMES.filter((name) => name in options);
  return names.map((name) => [optionWording(name), String(options[name])]);
}

/** The options that set a game apart from the usual one, apart from its size. */
export function variationsOf(rules: Rules): string[] {
  return unusual(rules).flatMap(([wording, value]) => wording.variation?.({ value }) ?? []);
}

export function optionInstructions(rules: Rules): string[] {
  return unusual(rules).flatMap(([wording]) => wording.instruction?.() ?? []);
}
