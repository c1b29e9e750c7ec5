/** The options that are remembered, and the menu that changes them. */
import { type GameName, type Options, parseOptions, WordieError } from "@wordie/core";
import { limitFits, PREFERRED_OPTIONS } from "@wordie/core/deal";
import {
  declarationOf,
  type Form,
  presetOf,
  RULE_OPTION_NAMES,
  type RuleOption,
  usualOptions,
} from "@wordie/core/rules";
import { describeValue, optionWording, type Translator } from "@wordie/messages";

/** The options that can be remembered, out of whatever was stored. One that is bad costs no other. */
export function soundPreferences(stored: unknown): Options {
  const found: Record<string, unknown> = Object(stored);
  const options: Options = {};
  for (const name of PREFERRED_OPTIONS) {
    try {
      Object.assign(options, parseOptions({ [name]: found[name] }));
    } catch (error) {
      if (!(error instanceof WordieError)) throw error;
    }
  }
  return options;
}

type Value = Options[RuleOption];

/** One line of a menu of options. */
export interface Setting {
  name: RuleOption;
  type: Form["type"];
  label: string;
  note: string | undefined;
  /** What the game will have: the player's choice, else the usual. */
  value: Value;
  /** Undefined where it is left to chance. */
  usual: Value;
  /** Every value in order, the usual one included. */
  choices: { value: Value; label: string }[];
}

/** What the options are for: a new game, a daily, or a puzzle played elsewhere. */
export type Purpose = "game" | "daily" | "elsewhere";

export function optionsFor(game: GameName, purpose: Purpose): RuleOption[] {
  return RULE_OPTION_NAMES.filter((name) => {
    const { only = presetOf(game).kind, ...takes } = declarationOf(name);
    return only === presetOf(game).kind && (purpose === "game" || takes[purpose]);
  });
}

/** The chosen options that a purpose takes. The rest stay out of sight, and out of the order. */
export function chosenFor(game: GameName, purpose: Purpose, chosen: Options): Options {
  const names = optionsFor(game, purpose).filter((name) => chosen[name] !== undefined);
  return Object.fromEntries(names.map((name) => [name, chosen[name]]));
}

/** A player's own words come at any length, unless one is chosen. */
function usualFor(game: GameName, chosen: Options): Options {
  return { ...usualOptions(game, chosen), ...(chosen.words && { length: undefined }) };
}

export function settingsOf(
  t: Translator,
  game: GameName,
  purpose: Purpose,
  chosen: Options,
): Setting[] {
  const words = purpose === "game" ? chosen.words : undefined;
  const usuals = usualFor(game, { ...chosenFor(game, purpose, chosen), words });
  return optionsFor(game, purpose).map((name) => {
    const { type, values } = declarationOf(name).form;
    const { label, note } = optionWording(t, name);
    const usual = usuals[name];
    // No limit is more than any limit.
    const ordered = [
      ...values.filter((value) => value !== 0),
      ...values.filter((value) => value === 0),
    ];
    const all = [...new Set([...(ordered as Value[]), usual])];
    const choices = all.map((value) => ({ value, label: describeValue(t, name, value) }));
    return {
      name,
      type,
      label: label(),
      note: note?.(),
      value: chosen[name] ?? usual,
      usual,
      choices,
    };
  });
}

/**
 * The options with one changed. A usual value is left unsaid, so that it follows a change of game
 * or boards, and a turn limit that does not suit new boards is dropped.
 */
export function choose(game: GameName, chosen: Options, name: RuleOption, value: Value): Options {
  const isUsual = value === usualFor(game, chosen)[name];
  const next = { ...chosen, [name]: isUsual ? undefined : value };
  const keepsLimit = name !== "boards" || limitFits(game, next.boards ?? 1, next.turns);
  return keepsLimit ? next : { ...next, turns: undefined };
}

/** Remembered options for a menu to start from: less a turn limit that their boards rule out. */
export function withFittingLimit(game: GameName, liked: Options): Options {
  const fits = limitFits(game, liked.boards ?? 1, liked.turns, true);
  return fits ? liked : { ...liked, turns: undefined };
}
