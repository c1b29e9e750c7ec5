import { type Game, viewOf } from "@wordie/core";
import { describeEnd, printable, shareOf, titleOf } from "@wordie/core/wording";
import {
  definitionsOf,
  invitationTo,
  nextDailyLine,
  reviewOf,
  statisticsOf,
} from "../game/afterwards.ts";
import { orderLike } from "../game/again.ts";
import { copy } from "../game/clipboard.ts";
import type { Round } from "../game/table.ts";
import { rowLines } from "../lines/plain.ts";
import { hasUnicode } from "../output/abilities.ts";
import { wrap } from "../output/wrap.ts";
import { drawGame, type Offer, offerLines, scrollOf, textWidth } from "./frame.ts";
import { nameOf } from "./keys.ts";
import { showMenu } from "./menu.ts";
import { type Page, showPage } from "./page.ts";
import type { Stage } from "./stage.ts";
import type { Size } from "./terminal.ts";

const AGAIN: Offer[] = [
  ["Y", "yes"],
  ["N", "no, quit"],
  ["M", "menu of games and modes"],
];
const MORE: Offer[] = [
  ["R", "review"],
  ["S", "share"],
  ["C", "challenge"],
  ["T", "statistics"],
];

const paragraphs = (texts: readonly string[]) => (width: number) =>
  texts.flatMap((text) => wrap(text, width));

function keep(text: string, { keepsakes }: Stage): void {
  if (!keepsakes.includes(text)) keepsakes.push(text, "");
}

function sharePage(game: Game, stage: Stage): Page {
  const { grid, words } = shareOf(game, stage.palette.highContrast);
  let text = hasUnicode() ? grid : words;
  keep(text, stage);
  function swap(): undefined {
    text = text === grid ? words : grid;
  }
  return {
    title: "Share",
    lines: () => text.split("\n"),
    actions: [
      ["C", "copy", () => copy(text)],
      ["W", "words or squares", swap],
    ],
  };
}

function challengePage(game: Game, stage: Stage): Page {
  const invitation = invitationTo(game);
  keep(invitation, stage);
  return {
    title: "Challenge",
    lines: paragraphs(["Send this to a friend, and they will play the same game:", "", invitation]),
    actions: [["C", "copy", () => copy(invitation)]],
  };
}

/** The page opens at once, and fills when the coach has answered. */
async function showReview(game: Game, stage: Stage): Promise<void> {
  const thinking = new AbortController();
  const page: Page = { title: `${titleOf(game)}: review`, lines: () => ["Thinking..."] };
  void reviewOf(game, stage.table, thinking.signal).then((lines) => {
    page.lines = (width) => lines(stage.palette, width);
    stage.terminal.draw();
  });
  await showPage(page, stage);
  thinking.abort();
}

async function showStatistics(game: Game, stage: Stage): Promise<void> {
  const linesFor = await statisticsOf(game, stage.table);
  const drawn = new Map<number, string[]>();
  function lines(width: number): string[] {
    const known = drawn.get(width) ?? linesFor(stage.palette, width);
    drawn.set(width, known);
    return known;
  }
  await showPage({ title: "Your records", lines }, stage);
}

/** Shows the result and all that can be done with it. Gives the next game, if one is wanted. */
export async function showEnding(game: Game, stage: Stage, notices: string[]) {
  const { terminal, table, palette } = stage;
  const view = viewOf(game);
  const definitions = await definitionsOf(game);
  const several = game.secrets.length > 1;
  const entry = { typed: "", turned: Infinity, scrolled: 0 };
  const rows = view.kind === "words" ? rowLines(view, palette) : [];
  stage.keepsakes.push(palette.bold(titleOf(game)), ...rows, describeEnd(view));
  const afterword = [...definitions, ...notices, nextDailyLine(game, table)];
  stage.keepsakes.push(...afterword.flatMap((line) => (line ? printable(line) : [])), "");

  function draw(size: Size): string[] {
    const lines = (text = "") => (text ? wrap(printable(text), textWidth(size)) : []);
    const [first, ...rest] = offerLines(AGAIN, { ...size, columns: size.columns - 13 }, palette);
    const more: Offer[] = several ? [...MORE, ["D", "meanings"]] : MORE;
    const panel = [
      "",
      ...lines(describeEnd(view)).map(palette.bold),
      ...(several ? [] : lines(definitions[0])),
      ...[...notices, nextDailyLine(game, table)].flatMap((notice) => lines(notice)),
      "",
      `${palette.bold("Play again?")}  ${first}`,
      ...rest,
      ...offerLines(more, size, palette),
    ];
    return drawGame(game, entry, panel, size, palette);
  }

  const pages: Record<string, (() => Promise<void>) | undefined> = {
    r: () => showReview(game, stage),
    s: () => showPage(sharePage(game, stage), stage),
    c: () => showPage(challengePage(game, stage), stage),
    t: () => showStatistics(game, stage),
    ...(several && {
      d: () => showPage({ title: "Meanings", lines: paragraphs(definitions) }, stage),
    }),
  };

  // A second Enter, or Hangman's next letter, was typed before the result could be seen.
  terminal.dropKeys(({ name }) => name === "enter" || view.kind === "hangman");
  const ticking = game.source.kind === "daily" ? setInterval(terminal.draw, 1000) : undefined;
  try {
    let next: Round | undefined;
    while (!next) {
      terminal.show(draw);
      const key = await terminal.key();
      const name = nameOf(key);
      if (["n", "q", "ctrl-d"].includes(name)) break;
      if (name === "y" || name === "enter")
        next = await table.deal(table.plan(orderLike(game, table)));
      else if (name === "m") next = await showMenu(orderLike(game, table), stage);
      else await pages[name]?.();
      entry.scrolled = Math.max(0, entry.scrolled - scrollOf(key, 5));
    }
    return next;
  } finally {
    clearInterval(ticking);
  }
}
