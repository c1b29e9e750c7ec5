import type { Mark, View } from "@wordie/core";
import type { KindName } from "@wordie/core/rules";
import { describeRules, nameOfRival, type Race, titleOf } from "@wordie/messages";
import { terminalScreenText } from "@wordie/messages/terminal";
import type { PlayerGame } from "@wordie/play/game";
import { pastDayOf, type Session } from "../../../platform/session.ts";
import { t } from "../../../platform/translator.ts";
import type { Palette } from "../../../ui/palette.ts";
import { type Key, nameOf, type Size, type Terminal } from "../../../ui/terminal.ts";
import { block, centre, flow, widthOf, wrap } from "../../../ui/text.ts";
import { drawBoards, type Overlay } from "./boards.ts";
import { drawHangman } from "./hangman.ts";

/** What all the screens share. */
export interface Display {
  terminal: Terminal;
  session: Session;
  palette: Palette;
  /** Lines to print when the screen is given back, so that they stay in the scrollback. */
  scrollback: string[];
}

/** The keys that leave a page or a menu. */
export const BACK = ["escape", "q", "backspace", "ctrl-d"];

const GAP = "    ";

/** A rival's marks: as colours where those are enough to go by, with the letters once known. */
export function marksLine(
  marks: string,
  guess: string | undefined,
  width: number,
  palette: Palette,
) {
  const cell = (mark: string, i: number) => {
    if (guess && width === 3) return palette.tile(guess[i] ?? " ", mark as Mark);
    const isPlain = palette.rich && !palette.highContrast;
    return palette.mark[mark as Mark](
      (isPlain ? "" : mark).padStart(Math.min(2, width)).padEnd(width),
    );
  };
  return Array.from(marks, cell).join("");
}

/** The columns that a rival's rows take beside a lone board; none if they cannot go there. */
function roomBeside(view: View, { columns }: Size): number {
  if (view.kind !== "words" || view.boards.length > 1) return 0;
  const needed = 3 * view.rules.length + GAP.length;
  return columns - needed >= Math.max(30, 4 * view.rules.length + 1) ? needed : 0;
}

/** Each of the rival's rows level with the player's own. `turns` has the turn on each line. */
function withRival(
  { lines, turns = [] }: { lines: string[]; turns?: (number | undefined)[] },
  race: Race,
  columns: number,
  palette: Palette,
): string[] {
  const width = columns - GAP.length;
  return block(lines).map((line, i) => {
    const turn = turns[i];
    const { marks: [marks] = [], guess } = race.turns[turn ?? -1] ?? {};
    const waiting = turn === undefined ? "" : palette.dim(" · ".repeat(width / 3));
    const row = marks ? marksLine(marks, guess, 3, palette) : waiting;
    return line + GAP + row + " ".repeat(width - widthOf(row));
  });
}

/** Where there is no room beside: the latest row on every board, or every letter of Hangman. */
function rivalLines(race: Race, view: View, width: number, palette: Palette) {
  const [name, { turns }] = [nameOfRival(t, race), race];
  const shown = view.kind === "words" ? turns.slice(-1) : turns;
  const rows = shown.flatMap(({ marks }) => marks.flatMap((own) => own ?? []));
  return flow([name, ...rows.map((marks) => marksLine(marks, undefined, 1, palette))], width);
}

/** A key, and what it does. */
export type KeyHelp = readonly [key: string, does: string];

const WIDEST_TEXT = 76;

export function textWidth({ columns }: Size): number {
  return Math.max(1, Math.min(columns - 2, WIDEST_TEXT));
}

export function keyHelpLines(keyHelp: readonly KeyHelp[], size: Size, palette: Palette): string[] {
  const pieces = keyHelp.map(([key, does]) => `${palette.bold(key)} ${palette.dim(does)}`);
  return flow(pieces, textWidth(size), palette.dim("  ·  "));
}

/** Centres each line. A tall window gets a margin that does not depend on what is shown. */
export function centred(lines: readonly string[], { columns, rows }: Size): string[] {
  const margin = Math.max(0, Math.min(rows - lines.length, Math.floor((rows - 24) / 6)));
  return [...Array<string>(margin).fill(""), ...lines.map((l) => centre(l, columns).trimEnd())];
}

interface Drawn {
  lines: string[];
  hidden: number;
  /** On a lone board, the turn whose letters are on each line. */
  turns?: (number | undefined)[];
}

interface Drawing {
  /** The game, and how far it scrolls; nothing if there is no room. */
  draw(view: View, overlay: Overlay, room: Size, palette: Palette): Drawn | undefined;
}

const DRAWINGS: Record<KindName, Drawing> = {
  words: { draw: drawBoards },
  hangman: { draw: drawHangman },
};

function heading(game: PlayerGame, size: Size, palette: Palette): string {
  const title = palette.bold(titleOf(t, game));
  const full = `${title}  ${palette.dim([pastDayOf(game) ?? [], describeRules(t, game.rules)].flat().join(" · "))}`;
  return widthOf(full) <= size.columns ? full : title;
}

/** The heading, and the game in whatever room the panel below it leaves. */
export function drawGame(
  game: PlayerGame,
  overlay: Overlay,
  panel: string[],
  size: Size,
  palette: Palette,
  race?: Race,
) {
  const { view } = game;
  const beside = race ? roomBeside(view, size) : 0;
  const below =
    race && !beside && !game.finished ? rivalLines(race, view, textWidth(size), palette) : [];
  const room = {
    columns: size.columns - beside,
    rows: size.rows - 1 - panel.length - below.length,
  };
  const drawn = DRAWINGS[view.kind].draw(view, overlay, room, palette);
  if (!drawn)
    return centred(
      view.secrets ? panel : wrap(terminalScreenText(t).tooSmall(), size.columns),
      size,
    );
  // So that scrolling past the first turn is not owed back later.
  overlay.scrolled = Math.min(overlay.scrolled, drawn.hidden);
  const lines = race && beside ? withRival(drawn, race, beside, palette) : drawn.lines;
  return centred([heading(game, size, palette), ...lines, ...below, ...panel], size);
}

/** How many lines a key scrolls down. */
export function scrollOf({ name }: Key, page: number): number {
  return { up: -1, down: 1, pageup: -page, pagedown: page }[name] ?? 0;
}

export interface Page {
  title: string;
  lines(width: number): string[];
  /** Keys of the page's own. What one gives back is shown until the next key. */
  actions?: (readonly [...KeyHelp, run: () => Promise<string> | undefined])[];
}

/** Shows text that scrolls, until the player goes back. */
export async function showPage(page: Page, { terminal, palette }: Display): Promise<void> {
  const { title, actions = [] } = page;
  let top = 0;
  let height = 1;
  let reply = "";
  function draw(size: Size): string[] {
    const lines = block(page.lines(textWidth(size)));
    const own = actions.map(([key, does]): KeyHelp => [key, does]);
    const footer = (scroll: KeyHelp[]) =>
      keyHelpLines(
        [
          ...scroll,
          ...own,
          [terminalScreenText(t).key.escape(), terminalScreenText(t).does.back()],
        ],
        size,
        palette,
      );
    height = Math.max(
      1,
      size.rows - 3 - footer([["↑↓", terminalScreenText(t).does.scroll()]]).length,
    );
    top = Math.max(0, Math.min(top, lines.length - height));
    const scroll: KeyHelp[] = [
      [
        "↑↓",
        top + height < lines.length
          ? terminalScreenText(t).does.more()
          : terminalScreenText(t).does.scroll(),
      ],
    ];
    const body = lines.slice(top, top + height);
    const keyHelp = footer(lines.length > height ? scroll : []);
    return centred([palette.bold(title), "", ...body, reply, ...keyHelp], size);
  }
  for (;;) {
    // An action may have shown something else meanwhile.
    terminal.show(draw);
    const key = await terminal.key();
    const name = nameOf(key);
    if (name === "enter" || BACK.includes(name)) return;
    top += name === " " ? height : scrollOf(key, height);
    reply = (await actions.find(([letter]) => letter.toLowerCase() === name)?.[2]()) ?? "";
  }
}
