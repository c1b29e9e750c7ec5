import type { View } from "@wordie/core";
import type { KindName } from "@wordie/core/rules";
import { describeRules, type Race, titleOf } from "@wordie/messages";
import type { PlayerGame } from "@wordie/play";
import { t } from "../../../platform/translator.ts";
import type { Key } from "../../../ui/keys.ts";
import type { Palette } from "../../../ui/palette.ts";
import type { Size } from "../../../ui/terminal.ts";
import { centre, flow, widthOf, wrap } from "../../../ui/wrap.ts";
import { pastDayOf } from "../session.ts";
import { drawBoards, type Overlay } from "./boards.ts";
import { drawHangman } from "./gallows.ts";
import { rivalLines, roomBeside, withRival } from "./rival.ts";

/** A key, and what it does. */
export type Offer = readonly [key: string, does: string];

const WIDEST_TEXT = 76;

export function textWidth({ columns }: Size): number {
  return Math.max(1, Math.min(columns - 2, WIDEST_TEXT));
}

export function offerLines(offers: readonly Offer[], size: Size, palette: Palette): string[] {
  const pieces = offers.map(([key, does]) => `${palette.bold(key)} ${palette.dim(does)}`);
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
    return centred(view.secrets ? panel : wrap(t.terminalScreen.tooSmall(), size.columns), size);
  // So that scrolling past the first turn is not owed back later.
  overlay.scrolled = Math.min(overlay.scrolled, drawn.hidden);
  const lines = race && beside ? withRival(drawn, race, beside, palette) : drawn.lines;
  return centred([heading(game, size, palette), ...lines, ...below, ...panel], size);
}

/** How many lines a key scrolls down. */
export function scrollOf({ name }: Key, page: number): number {
  return { up: -1, down: 1, pageup: -page, pagedown: page }[name] ?? 0;
}
