import type { Mark } from "@wordie/core";
import { printable } from "@wordie/core";
import { kindOf } from "@wordie/core/rules";
import {
  describeHint,
  describeNote,
  describeRace,
  describeRefusal,
  describeSearchFailure,
  goalOf,
  markName,
} from "@wordie/messages";
import type { PlayerGame } from "@wordie/play";
import { t } from "../../../platform/translator.ts";
import { bracketed } from "../../../ui/palette.ts";
import type { Size } from "../../../ui/terminal.ts";
import { wrap } from "../../../ui/wrap.ts";
import { instructionLines } from "../instructions.ts";
import { CLUE, GIVE_UP, HELP, HINT } from "../session.ts";
import type { Display } from "./display.ts";
import { drawGame, type Offer, offerLines, textWidth } from "./frame.ts";
import type { Page } from "./page.ts";

const MESSAGE_LINES = 3;

/** What a game in progress shows besides the controller's state. It lasts until the next guess. */
export interface Scene {
  news: string[];
  /** News that is still worth saying if the game is over. */
  notices: string[];
  /** Asked until the next key. */
  question?: string | undefined;
  /** Hangman's whole word, while it is being typed. */
  whole?: string | undefined;
  turned: number;
  scrolled: number;
}

const legend = () =>
  (["G", "Y", "B"] as Mark[])
    .map((mark) =>
      t.terminalScreen.legend({
        mark,
        shape: bracketed("a", mark).trim(),
        meaning: markName(t, mark),
      }),
    )
    .join("  |  ");

export function drawScene(scene: Scene, { session, palette }: Display, size: Size): string[] {
  const { notes, draft, refusal, hint: heard, race } = session.controller.state;
  const { guessesWords } = kindOf(session.game().rules);
  const lines = (line: string) => wrap(printable(line), textWidth(size));
  const hint =
    heard &&
    (heard.failure
      ? describeSearchFailure(t, heard.failure)
      : describeHint(t, heard).join(" ") || t.terminalScreen.thinking());
  const told = [
    ...(hint ? [hint] : [...scene.news, ...scene.notices]),
    ...notes.map((note) => describeNote(t, note)),
    ...(race ? [describeRace(t, race)] : []),
  ].flatMap(lines);
  const said = hint && told.length > MESSAGE_LINES ? lines(hint) : told;
  if (!palette.rich && guessesWords && said.length < MESSAGE_LINES) said.push(...lines(legend()));
  const whole =
    scene.whole === undefined ? undefined : t.terminalScreen.wholeWord({ typed: scene.whole });
  const alert = scene.question ?? whole ?? (refusal && describeRefusal(t, refusal));
  const message = alert
    ? lines(alert).map((line) => palette.inverse(palette.bold(` ${line} `)))
    : said;
  // The same height whatever is said, so that the boards keep their size.
  const height = Math.max(size.rows < 20 ? 1 : MESSAGE_LINES, said.length, message.length);
  const area = Array.from({ length: height }, (_, i) => message[i] ?? "");
  const offers: Offer[] = [
    [
      t.terminalScreen.key.enter(),
      guessesWords || whole ? t.terminalScreen.does.guess() : t.terminalScreen.does.whole(),
    ],
    [HINT, t.terminalScreen.does.hint()],
    ...(session.game().offersClue ? [[CLUE, t.terminalScreen.does.clue()] as const] : []),
    [GIVE_UP, t.terminalScreen.does.giveUp()],
    [HELP, t.terminalScreen.does.help()],
    ["Ctrl-C", t.terminalScreen.does.leave()],
  ];
  const entersWords = guessesWords || "whole" in session.game().rules;
  const panel = ["", ...area, ...offerLines(offers.slice(entersWords ? 0 : 1), size, palette)];
  return drawGame(
    session.game(),
    Object.assign(scene, { typed: draft }),
    panel,
    size,
    palette,
    race,
  );
}

/** The rules of the game in play, and its keys. */
export function helpPage({ rules, offersClue }: PlayerGame, { palette }: Display): Page {
  const typing: Offer[] = [
    [t.terminalScreen.key.backspace(), t.terminalScreen.help.erase()],
    [t.terminalScreen.key.escape(), t.terminalScreen.help.clear()],
    [t.terminalScreen.key.space(), t.terminalScreen.help.blank()],
    ["↑↓", t.terminalScreen.help.scroll()],
  ];
  const keys: Offer[] = [
    ...(kindOf(rules).guessesWords ? typing : []),
    ...("whole" in rules
      ? [[t.terminalScreen.key.enter(), t.terminalScreen.help.whole()] as const]
      : []),
    [HINT, t.terminalScreen.help.hint()],
    ...(offersClue ? [[CLUE, t.terminalScreen.help.clue()] as const] : []),
    [GIVE_UP, t.terminalScreen.does.giveUp()],
    ["Ctrl-C", t.terminalScreen.help.leave()],
  ];
  const lines = (width: number) => [
    ...wrap(goalOf(t, rules), width),
    ...instructionLines(rules, palette, width, true),
    "",
    ...keys.map(([key, does]) => palette.bold(key.padEnd(11)) + does),
  ];
  return { title: t.terminalScreen.help.title(), lines };
}
