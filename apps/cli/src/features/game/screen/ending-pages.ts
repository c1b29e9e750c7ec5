import { type Game, printable } from "@wordie/core";
import { LONGEST_NAME } from "@wordie/core/rules";
import { titleOf } from "@wordie/messages";
import { terminalChallengesText, terminalScreenText } from "@wordie/messages/terminal";
import { describeLongLink } from "@wordie/play/challenges";
import { copy } from "../../../platform/sharing.ts";
import { t } from "../../../platform/translator.ts";
import { hasUnicode } from "../../../ui/palette.ts";
import { wrap } from "../../../ui/text.ts";
import { scoresLines } from "../../challenges/report.ts";
import {
  invitationTo,
  type OwnScoreSheet,
  qrCodeFor,
  qrLines,
  resultOf,
} from "../../challenges/sharing.ts";
import { reviewLinesOf, statisticsLinesOf } from "../between-games.ts";
import { centred, type Display, keyHelpLines, type Page, showPage, textWidth } from "./frame.ts";

export const paragraphs = (texts: readonly string[]) => (width: number) =>
  texts.flatMap((text) => wrap(text, width));

function keep(text: string, { scrollback }: Display): void {
  if (!scrollback.includes(text)) scrollback.push(text, "");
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
    title: terminalScreenText(t).ending.share(),
    lines: (width) => paragraphs(text.split("\n"))(width),
    actions: [
      ["C", terminalScreenText(t).does.copy(), () => copy(text)],
      ["W", terminalScreenText(t).does.swap(), swap],
    ],
  };
}

/** The page opens at once, and fills when the coach has answered. */
export async function showReview(game: Game, display: Display): Promise<void> {
  const thinking = new AbortController();
  const page: Page = {
    title: terminalScreenText(t).ending.review({ title: titleOf(t, game) }),
    lines: () => [terminalScreenText(t).thinking()],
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
      title: terminalScreenText(t).ending.statistics(),
      lines: (width) => lines(display.palette, width),
    },
    display,
  );
}

/** It is kept for all that is sent until the program ends. */
async function askName({ terminal, palette, session }: Display): Promise<string> {
  let typed = [...(session.player.name ?? "")];
  const keyHelp = [
    [terminalScreenText(t).key.enter(), terminalScreenText(t).does.choose()],
    [terminalScreenText(t).key.escape(), terminalScreenText(t).does.back()],
  ] as const;
  terminal.show((size) =>
    centred(
      [
        terminalChallengesText(t).askName(),
        "",
        `${typed.join("")}_`,
        "",
        ...keyHelpLines(keyHelp, size, palette),
      ],
      size,
    ),
  );
  for (;;) {
    const { name, text: keys } = await terminal.key();
    if (name === "enter") session.player.name = typed.join("").trim() || undefined;
    if (["enter", "escape", "ctrl-d"].includes(name)) return "";
    typed = name === "backspace" ? typed.slice(0, -1) : [...typed, ...printable(keys)];
    typed.splice(LONGEST_NAME);
  }
}

async function showQrCode(code: string, { terminal, palette }: Display): Promise<string> {
  const { value, problem = "" } = qrCodeFor(code);
  terminal.show((size) => {
    const room = { ...size, rows: size.rows - 1 };
    const drawn = value ? qrLines(value.modules, palette.colour, room) : problem;
    const lines = typeof drawn === "string" ? wrap(drawn, textWidth(size)) : drawn;
    return centred(
      [
        ...lines,
        ...keyHelpLines(
          [[terminalScreenText(t).key.escape(), terminalScreenText(t).does.back()]],
          size,
          palette,
        ),
      ],
      size,
    );
  });
  await terminal.key();
  return "";
}

/** Shows a page. What it last had to send stays in the scrollback, however the program ends. */
async function showKept(page: Page, sent: () => string, display: Display): Promise<void> {
  const { scrollback } = display;
  const at = scrollback.includes(sent()) ? scrollback.indexOf(sent()) : scrollback.push("", "") - 2;
  function lines(width: number): string[] {
    scrollback[at] = sent();
    return page.lines(width);
  }
  scrollback[at] = sent();
  await showPage({ ...page, lines }, display);
}

/** `codeFrom` gives the code with the player's result, or without if it is given no sender. */
export function showChallenge(codeFrom: (from?: { name?: string }) => string, display: Display) {
  const { player } = display.session;
  let withResult = true;
  const code = () => codeFrom(withResult ? player : undefined);
  const sent = () => invitationTo(code());
  function swap(): undefined {
    withResult = !withResult;
  }
  const about = () =>
    withResult
      ? terminalChallengesText(t).withResult({ named: !!player.name, name: player.name ?? "" })
      : terminalScreenText(t).ending.invitation();
  const page: Page = {
    title: terminalScreenText(t).ending.challenge(),
    lines: (width) =>
      [about(), describeLongLink(t, sent()) ?? "", sent()].flatMap((line) => wrap(line, width)),
    actions: [
      ["C", terminalScreenText(t).does.copy(), () => copy(sent())],
      ["N", terminalChallengesText(t).does.name(), () => askName(display)],
      ["W", terminalChallengesText(t).does.result(), swap],
      ["R", terminalChallengesText(t).does.qr(), () => showQrCode(code(), display)],
    ],
  };
  return showKept(page, sent, display);
}

export function showSheet(
  { scores, message, sign }: OwnScoreSheet,
  display: Display,
): Promise<void> {
  const { player } = display.session;
  const sent = () => message(player.name);
  const rename = () => askName(display).then((said) => sign().then(() => said));
  const page: Page = {
    title: terminalChallengesText(t).sheet(),
    lines: (width) => [
      ...wrap(
        terminalChallengesText(t).sendBack({ named: !!player.name, name: player.name ?? "" }),
        width,
      ),
      "",
      ...scoresLines(scores, display.palette, width),
    ],
    actions: [
      ["C", terminalScreenText(t).does.copy(), () => copy(sent())],
      ["N", terminalChallengesText(t).does.name(), rename],
    ],
  };
  return showKept(page, sent, display);
}
