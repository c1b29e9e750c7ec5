import { WordieError } from "@wordie/core";
import { goalOf } from "@wordie/core/wording";
import type { Choices } from "../game/again.ts";
import type { Round } from "../game/table.ts";
import { CommandError } from "../output/error.ts";
import { centre, wrap } from "../output/wrap.ts";
import { chooseDay } from "./calendar.ts";
import { centred, type Offer, offerLines, scrollOf, textWidth } from "./frame.ts";
import { nameOf } from "./keys.ts";
import { choicesOf, type Menu, settingsOf, tryChoices } from "./settings.ts";
import { BACK, type Stage } from "./stage.ts";
import type { Size } from "./terminal.ts";

const OFFERS: Offer[] = [
  ["↑↓", "choose"],
  ["←→", "change"],
  ["Enter", "play"],
  ["Esc", "back"],
];
const STEPS: Record<string, number | undefined> = { left: -1, right: 1, " ": 1 };

async function start(menu: Menu, stage: Stage): Promise<Round | undefined> {
  const { table } = stage;
  if (menu.puzzle === "my unfinished game") return table.deal(table.lastUnfinished(menu.game));
  const { game, options } = choicesOf(menu);
  if (menu.puzzle !== "a past daily") return table.deal(table.plan({ game, options }));
  const daily = await chooseDay(game, stage);
  return daily ? table.deal(table.plan({ game, options: { ...options, daily } })) : undefined;
}

function summaryOf(menu: Menu): string {
  if (menu.puzzle === "my unfinished game") return "Go on where you left off.";
  const setup = tryChoices(choicesOf(menu));
  return setup instanceof Error ? setup.message : goalOf(setup.rules);
}

/** The games, modes and options. Gives the game chosen, or nothing if the player goes back. */
export async function showMenu(first: Choices, stage: Stage): Promise<Round | undefined> {
  const { terminal, palette } = stage;
  let menu: Menu = { ...first, puzzle: first.options.words ? "from my file" : "random" };
  let chosen = 0;
  let problem: string | undefined;

  function draw(size: Size): string[] {
    const rows = settingsOf(menu).map(({ label, value }, i) => {
      const shown = centre(value, 20);
      return i === chosen
        ? `${palette.bold(label.padEnd(14))}‹${palette.inverse(shown)}›`
        : `${label.padEnd(14)} ${shown} `;
    });
    const [said = "", more = "", ...rest] = wrap(problem ?? summaryOf(menu), textWidth(size));
    const below = ["", said, more, ...rest, ...offerLines(OFFERS, size, palette)];
    const height = Math.max(1, size.rows - 2 - below.length);
    const top = Math.max(0, chosen + 1 - height);
    return centred(
      [palette.bold("New game"), "", ...rows.slice(top, top + height), ...below],
      size,
    );
  }

  for (;;) {
    terminal.show(draw);
    const key = await terminal.key();
    const name = nameOf(key);
    if (BACK.includes(name)) return undefined;
    const settings = settingsOf(menu);
    const by = STEPS[name];
    if (by) menu = settings[chosen]?.step(by) ?? menu;
    chosen = (chosen + Math.sign(scrollOf(key, 1)) + settings.length) % settings.length;
    problem = undefined;
    try {
      const round = name === "enter" ? await start(menu, stage) : undefined;
      if (round) return round;
    } catch (error) {
      if (error instanceof CommandError) problem = "There is no unfinished game of this kind.";
      else if (error instanceof WordieError) problem = error.message;
      else throw error;
    }
  }
}
