import { WordieError } from "@wordie/core";
import { describeError } from "@wordie/messages";
import { t } from "../../../platform/translator.ts";
import { nameOf } from "../../../ui/keys.ts";
import type { Size } from "../../../ui/terminal.ts";
import { centre, wrap } from "../../../ui/wrap.ts";
import { type Choices, openChoices } from "../choices.ts";
import { chooseDay } from "./calendar.ts";
import { BACK, type Display } from "./display.ts";
import { centred, type Offer, offerLines, scrollOf, textWidth } from "./frame.ts";
import { choicesOf, linesOf, type Picks, summaryOf } from "./menu-lines.ts";

const STEPS: Record<string, number | undefined> = { left: -1, right: 1, " ": 1 };

/** Gives whether a game was opened, or why it could not be. */
async function open(picks: Picks, display: Display): Promise<boolean | string> {
  const { session } = display;
  if (picks.puzzle === "unfinished") {
    const game = await session.archive.latest("unfinished", picks.game);
    return game
      ? session.controller.resume(game.id).then(() => true)
      : t.terminalScreen.menu.noneUnfinished();
  }
  const day = picks.puzzle !== "past" || (await chooseDay(picks, display));
  try {
    if (day) await openChoices(session, choicesOf(picks, day));
    return day !== undefined;
  } catch (error) {
    if (error instanceof WordieError) return describeError(t, error);
    throw error;
  }
}

/** The games, modes and options. Gives whether a game was opened. */
export async function showMenu(first: Choices, display: Display): Promise<boolean> {
  const { terminal, palette } = display;
  const offers: Offer[] = [
    ["↑↓", t.terminalScreen.does.choose()],
    ["←→", t.terminalScreen.does.change()],
    [t.terminalScreen.key.enter(), t.terminalScreen.does.play()],
    [t.terminalScreen.key.escape(), t.terminalScreen.does.back()],
  ];
  let picks: Picks = { ...first, puzzle: first.options.words ? "file" : "random" };
  let chosen = 0;
  let problem: string | false = false;

  function draw(size: Size): string[] {
    const rows = linesOf(picks).map(([label, value = ""], i) =>
      i === chosen
        ? `${palette.bold(label.padEnd(14))}‹${palette.inverse(centre(value, 20))}›`
        : `${label.padEnd(14)} ${centre(value, 20)} `,
    );
    const [said = "", more = "", ...rest] = wrap(problem || summaryOf(picks), textWidth(size));
    const below = ["", said, more, ...rest, ...offerLines(offers, size, palette)];
    const height = Math.max(1, size.rows - 2 - below.length);
    const top = Math.max(0, chosen + 1 - height);
    return centred(
      [palette.bold(t.terminalScreen.menu.title()), "", ...rows.slice(top, top + height), ...below],
      size,
    );
  }

  for (;;) {
    terminal.show(draw);
    const key = await terminal.key();
    const name = nameOf(key);
    if (BACK.includes(name)) return false;
    const [lines, by] = [linesOf(picks), STEPS[name]];
    if (by) picks = lines[chosen]?.[2](by) ?? picks;
    chosen = (chosen + Math.sign(scrollOf(key, 1)) + lines.length) % lines.length;
    const opened = name === "enter" && (await open(picks, display));
    if (opened === true) return true;
    problem = opened;
  }
}
