import type { Game } from "@wordie/core";
import { titleOf } from "@wordie/messages";
import { copy } from "../../../platform/clipboard.ts";
import { t } from "../../../platform/translator.ts";
import { hasUnicode } from "../../../ui/abilities.ts";
import { wrap } from "../../../ui/wrap.ts";
import { resultOf } from "../../challenges/links.ts";
import { reviewLinesOf, statisticsLinesOf } from "../afterwards.ts";
import type { Display } from "./display.ts";
import { type Page, showPage } from "./page.ts";

export const paragraphs = (texts: readonly string[]) => (width: number) =>
  texts.flatMap((text) => wrap(text, width));

function keep(text: string, { keepsakes }: Display): void {
  if (!keepsakes.includes(text)) keepsakes.push(text, "");
}

export function sharePage(game: Game, display: Display): Page {
  const { grid, words } = resultOf(
    game,
    display.session.controller.state.race,
    display.palette.highContrast,
  );
  let text = hasUnicode() ? grid : words;
  keep(text, display);
  function swap(): undefined {
    text = text === grid ? words : grid;
  }
  return {
    title: t.terminalScreen.ending.share(),
    lines: (width) => paragraphs(text.split("\n"))(width),
    actions: [
      ["C", t.terminalScreen.does.copy(), () => copy(text)],
      ["W", t.terminalScreen.does.swap(), swap],
    ],
  };
}

/** The page opens at once, and fills when the coach has answered. */
export async function showReview(game: Game, display: Display): Promise<void> {
  const thinking = new AbortController();
  const page: Page = {
    title: t.terminalScreen.ending.review({ title: titleOf(t, game) }),
    lines: () => [t.terminalScreen.thinking()],
  };
  void reviewLinesOf(game, display.session, thinking.signal).then((lines) => {
    page.lines = (width) => lines(display.palette, width);
    display.terminal.draw();
  });
  await showPage(page, display);
  thinking.abort();
}

export async function showStatistics(game: Game, display: Display): Promise<void> {
  const lines = await statisticsLinesOf(game, display.session);
  await showPage(
    {
      title: t.terminalScreen.ending.statistics(),
      lines: (width) => lines(display.palette, width),
    },
    display,
  );
}
