import {
  GAMES,
  LIMITS,
  localDay,
  type Options,
  optionsOf,
  type Setup,
  setUp,
  WordieError,
} from "@wordie/core";
import { TITLES } from "@wordie/core/wording";
import type { Choices } from "../game/again.ts";

/** What the menu can start. A past daily's day is asked for afterwards. */
const PUZZLES = [
  "from my file",
  "random",
  "today's daily",
  "a past daily",
  "my unfinished game",
] as const;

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

const OPTIONS: readonly [Name, label: string, values: readonly Options[Name][]][] = [
  ["boards", "Boards", LIMITS.boards],
  ["length", "Letters", range(LIMITS.length)],
  ["turns", "Turns", [...range(LIMITS.turns), 0]],
  ["guesses", "Wrong guesses", range(LIMITS.guesses)],
  ["hints", "Free hints", [true, false]],
  ["hard", "Hard mode", [true, false]],
  ["strict", "Strict mode", [true, false]],
  ["evil", "Evil host", [true, false]],
  ["rule", "Marking rule", ["wordle", "durdle"]],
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
  if (puzzle === "from my file") return { words: options.words };
  return puzzle === "random" ? {} : { daily: true };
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

/** What each option comes to when it is left to the game. No limit is 0, as in an order. */
function usualOptions(menu: Menu): Options {
  const { game, options } = choicesOf(menu);
  const plain = tryChoices({ game, options: {} }) as Setup;
  // These two decide the usual number of turns.
  const sized = tryChoices({ game, options: { boards: options.boards, evil: options.evil } });
  const { turns } = optionsOf(sized instanceof Error ? plain.rules : sized.rules);
  return { ...optionsOf(plain.rules), turns };
}

function describe(value: Options[Name]): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return value === undefined ? "any" : String(value || "no limit");
}

export function settingsOf(menu: Menu): Setting[] {
  const usual = usualOptions(menu);
  const options = optionsIn(menu).map(([name, label, values]): Setting => {
    const value = menu.options[name] ?? usual[name];
    const step = (by: number) => {
      const next = stepped([...new Set(values).add(usual[name])], value, by);
      // The usual value is left unsaid, so that it follows a change of game or boards.
      const said = next === usual[name] ? undefined : next;
      return { ...menu, options: { ...menu.options, [name]: said } };
    };
    return { label, value: describe(value), step };
  });
  const puzzles = PUZZLES.filter((puzzle) => puzzle !== "from my file" || menu.options.words);
  return [
    {
      label: "Game",
      value: TITLES[menu.game],
      step: (by) => ({ ...menu, game: stepped(GAMES, menu.game, by) }),
    },
    {
      label: "Puzzle",
      value: menu.puzzle,
      step: (by) => ({ ...menu, puzzle: stepped(puzzles, menu.puzzle, by) }),
    },
    ...options,
  ];
}
