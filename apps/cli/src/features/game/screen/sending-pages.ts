/** The pages of the whole screen that send a game, a set or a score sheet to someone. */

import { printable } from "@wordie/core";
import { LONGEST_NAME } from "@wordie/core/rules";
import { describeLongLink } from "@wordie/play/challenges";
import { copy } from "../../../platform/clipboard.ts";
import { t } from "../../../platform/translator.ts";
import { wrap } from "../../../ui/wrap.ts";
import { invitationTo } from "../../challenges/links.ts";
import { scoresLines } from "../../challenges/printouts.ts";
import { qrCodeFor, qrLines } from "../../challenges/qr.ts";
import type { Sheet } from "../../challenges/sheet.ts";
import type { Display } from "./display.ts";
import { centred, offerLines, textWidth } from "./frame.ts";
import { type Page, showPage } from "./page.ts";

/** It is kept for all that is sent until the program ends. */
async function askName({ terminal, palette, session }: Display): Promise<string> {
  let typed = [...(session.player.name ?? "")];
  const offers = [
    [t.terminalScreen.key.enter(), t.terminalScreen.does.choose()],
    [t.terminalScreen.key.escape(), t.terminalScreen.does.back()],
  ] as const;
  terminal.show((size) =>
    centred(
      [
        t.terminalChallenges.askName(),
        "",
        `${typed.join("")}_`,
        "",
        ...offerLines(offers, size, palette),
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
        ...offerLines(
          [[t.terminalScreen.key.escape(), t.terminalScreen.does.back()]],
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
  const { keepsakes } = display;
  const at = keepsakes.includes(sent()) ? keepsakes.indexOf(sent()) : keepsakes.push("", "") - 2;
  function lines(width: number): string[] {
    keepsakes[at] = sent();
    return page.lines(width);
  }
  keepsakes[at] = sent();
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
      ? t.terminalChallenges.withResult({ named: !!player.name, name: player.name ?? "" })
      : t.terminalScreen.ending.invitation();
  const page: Page = {
    title: t.terminalScreen.ending.challenge(),
    lines: (width) =>
      [about(), describeLongLink(t, sent()) ?? "", sent()].flatMap((line) => wrap(line, width)),
    actions: [
      ["C", t.terminalScreen.does.copy(), () => copy(sent())],
      ["N", t.terminalChallenges.does.name(), () => askName(display)],
      ["W", t.terminalChallenges.does.result(), swap],
      ["R", t.terminalChallenges.does.qr(), () => showQrCode(code(), display)],
    ],
  };
  return showKept(page, sent, display);
}

export function showSheet({ scores, message }: Sheet, display: Display): Promise<void> {
  const { player } = display.session;
  const sent = () => message(player.name);
  const page: Page = {
    title: t.terminalChallenges.sheet(),
    lines: (width) => [
      ...wrap(
        t.terminalChallenges.sendBack({ named: !!player.name, name: player.name ?? "" }),
        width,
      ),
      "",
      ...scoresLines(scores, display.palette, width),
    ],
    actions: [
      ["C", t.terminalScreen.does.copy(), () => copy(sent())],
      ["N", t.terminalChallenges.does.name(), () => askName(display)],
    ],
  };
  return showKept(page, sent, display);
}
