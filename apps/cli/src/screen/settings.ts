import {
  GAMES,
  LIMITS,
  localDay,
  type Options,
  type Setup,
  setUp,
  WordieError,
} from "@wordie/core";
import { TITLES } from "@wordie/core/wording";
import type { Choices } from "../game/again.ts";

/** What the menu can start. A past daily's day is asked for afterwards. */
const PUZZLES = ["random", "today's daily", "a past daily", "my unfinished game"] as const;

export interface Menu extends Choices {
  puzzle: (typeof PUZZLES)[number];
}

export interface Setting {
  label: string;
  value: string;
  /** The menu with this setting moved one step forward or back. */
  step(by: number): Menu;
}

type Name = Exclude<keyof Options, "word" | "seed" | "daily" | "challenge" | "words">;

const range = ({ min, max }: { min: number; max: number }) =>
  Array.from({ length: max - min + 1 }, (_, i) => min + i);

/** Undefined is the game's own choice. */
const OPTIONS: readonly [Name, label: string, values: readonly Options[Name][]][] = [
  ["boards", "Boards", [undefined, ...LIMITS.boards.slice(1)]],
  ["length", "Letters", [undefined, ...range(LIMITS.length)]],
  ["turns", "Turns", [undefined, ...range(LIMITS.turns), 0]],
  ["guesses", "Wrong guesses", [undefined, ...range(LIMITS.guesses)]],
  ["hints", "Free hints", [undefined, false]],
  ["hard", "Hard mode", [undefined, true]],
  ["strict", "Strict mode", [undefined, true]],
  ["evil", "Evil host", [undefined, true]],
  ["rule", "Marking rule", [undefined, "wordle", "durdle"]],
];

/** The game that these choices give, or why they give none. */
export function tryChoices({ game, options }: Choices): Setup | WordieError {
  try {
    return setUp(game, options, localDay(new Date()));
  } catch (error) {
    if (error instanceof WordieError) return error;
    throw error;
  }
}

function sourceOf({ puzzle, options }: Menu): Options {
  return puzzle === "random" ? { words: options.words } : { daily: true };
}

/** Core is asked which options this game and puzzle take, so no list of them is kept here. */
function optionsIn(menu: Menu) {
  if (menu.puzzle === "my unfinished game") return [];
  const takes = (options: Options) =>
    !(tryChoices({ game: menu.game, options: { ...sourceOf(menu), ...options } }) instanceof Error);
  return OPTIONS.filter(([name, , values]) => values.every((value) => takes({ [name]: value })));
}

/** The order that the menu shows. Options that are out of sight are left out. */
export function choicesOf(menu: Menu): Choices {
  const shown = optionsIn(menu).map(([name]) => [name, menu.options[name]]);
  return { game: menu.game, options: { ...sourceOf(menu), ...Object.fromEntries(shown) } };
}

function stepped<Value>(values: readonly Value[], value: Value, by: number): Value {
  return values.at((values.indexOf(value) + by) % values.length) as Value;
}

/** The value that an option has in play, chosen or not. */
function inEffect(menu: Menu, name: Name): Options[Name] | null {
  const { boards, evil } = choicesOf(menu).options;
  const plain = tryChoices({ game: menu.game, options: {} }) as Setup;
  // These two decide the usual number of turns.
  const setup = tryChoices({ game: menu.game, options: { boards, evil } });
  const { rules, length } = setup instanceof Error ? plain : setup;
  const usual: Partial<Record<Name, Options[Name] | null>> = { length, ...rules };
  return menu.options[name] ?? usual[name];
}

function describe(value: Options[Name] | null): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return value === undefined ? "any" : String(value || "no limit");
}

export function settingsOf(menu: Menu): Setting[] {
  const options = optionsIn(menu).map(([name, label, all]): Setting => {
    const value = inEffect(menu, name);
    const usual = inEffect({ ...menu, options: { ...menu.options, [name]: undefined } }, name) ?? 0;
    // The game's own choice takes the place of its value, so that 5 letters is followed by 6.
    const values = all.includes(usual)
      ? all.slice(1).map((v) => (v === usual ? undefined : v))
      : all;
    const current = menu.options[name] === usual ? undefined : menu.options[name];
    return {
      label,
      value: describe(value),
      step: (by) => ({
        ...menu,
        options: { ...menu.options, [name]: stepped(values, current, by) },
      }),
    };
  });
  return [
    {
      label: "Game",
      value: TITLES[menu.game],
      step: (by) => ({ ...menu, game: stepped(GAMES, menu.game, by) }),
    },
    {
      label: "Puzzle",
      value: menu.puzzle,
      step: (by) => ({ ...menu, puzzle: stepped(PUZZLES, menu.puzzle, by) }),
    },
    ...options,
  ];
}
