import { GAMES, setUp } from "@wordie/core";
import { goalOf, nameOfGame } from "@wordie/messages";
import { checked, choose, chosenFor, settingsOf } from "@wordie/play";
import { t } from "../../../platform/translator.ts";
import type { Choices } from "../choices.ts";
import { today } from "../session.ts";

/** What the menu can start. A past daily's day is asked for afterwards. */
const PUZZLES = ["file", "random", "today", "past", "unfinished"] as const;

export interface Picks extends Choices {
  puzzle: (typeof PUZZLES)[number];
}

/** A line of the menu, with the picks that moving it a step forward or back gives. */
type Line = [label: string, value: string | undefined, step: (by: number) => Picks];

const purposeOf = ({ puzzle }: Picks) =>
  puzzle === "today" || puzzle === "past" ? "daily" : "game";

function stepped<Value>(values: readonly Value[], value: Value, by: number): Value {
  return values.at((values.indexOf(value) + by) % values.length) as Value;
}

export function linesOf(picks: Picks): Line[] {
  const { game, puzzle, options } = picks;
  const puzzles = PUZZLES.filter((one) => one !== "file" || options.words);
  const inUse = { ...options, words: puzzle === "file" ? options.words : undefined };
  const settings = puzzle === "unfinished" ? [] : settingsOf(t, game, purposeOf(picks), inUse);
  return [
    [
      t.terminalScreen.menu.game(),
      nameOfGame(t, game),
      (by) => ({ ...picks, game: stepped(GAMES, game, by) }),
    ],
    [
      t.terminalScreen.menu.puzzle(),
      t.terminalScreen.menu.puzzles[puzzle](),
      (by) => ({ ...picks, puzzle: stepped(puzzles, puzzle, by) }),
    ],
    ...settings.map(({ name, label, value, choices }): Line => {
      const shown = choices.find((choice) => choice.value === value);
      const next = (by: number) => ({
        ...choose(game, inUse, name, stepped(choices, shown, by)?.value),
        words: options.words,
      });
      return [label, shown?.label, (by) => ({ ...picks, options: next(by) })];
    }),
  ];
}

export function choicesOf(picks: Picks, daily: string | true = true): Choices {
  const { game, puzzle, options } = picks;
  const purpose = purposeOf(picks);
  const source =
    purpose === "daily" ? { daily } : { words: puzzle === "file" ? options.words : undefined };
  return { game, options: { ...chosenFor(game, purpose, options), ...source } };
}

export function summaryOf(picks: Picks): string {
  if (picks.puzzle === "unfinished") return t.terminalScreen.menu.goOn();
  const { value, problem = "" } = checked(t, () =>
    setUp(picks.game, choicesOf(picks).options, today()),
  );
  return value ? goalOf(t, value.rules) : problem;
}
