import { type Game, printable } from "@wordie/core";
import { kindOf } from "@wordie/core/rules";
import { describeEnd, describeRace, titleOf } from "@wordie/messages";
import { terminalChallengesText, terminalScreenText } from "@wordie/messages/terminal";
import { t } from "../../../platform/translator.ts";
import { nameOf, type Size } from "../../../ui/terminal.ts";
import { widthOf, wrap } from "../../../ui/text.ts";
import { raceLines } from "../../challenges/report.ts";
import { nextStepsOf, sheetOf } from "../../challenges/sharing.ts";
import { dailyStatusOf, definitionsOf, firstChoices } from "../between-games.ts";
import { transcriptOf } from "../lines/transcripts.ts";
import {
  paragraphs,
  sharePage,
  showChallenge,
  showReview,
  showSheet,
  showStatistics,
} from "./ending-pages.ts";
import {
  type Display,
  drawGame,
  type KeyHelp,
  keyHelpLines,
  scrollOf,
  showPage,
  textWidth,
} from "./frame.ts";
import { showMenu } from "./menu.ts";

/** Shows the result and all that can be done with it. Gives whether another game was opened. */
export async function showEnding(display: Display, notices: string[]): Promise<boolean> {
  const { terminal, session, palette, scrollback } = display;
  const shown = session.game();
  const [game, { view }] = [shown.finished as Game, shown];
  const [definitions, daily] = await Promise.all([
    definitionsOf(game),
    dailyStatusOf(game, session),
  ]);
  const several = game.secrets.length > 1;
  const overlay = { typed: "", turned: Infinity, scrolled: 0 };
  const { controller } = session;
  const { sheet, goesOn, offersRematch, reminder, codeFrom, isOfSet, playAs } = await nextStepsOf(
    game,
    session,
  );
  const offersCoach = !goesOn && !offersRematch;
  const closingLines = () =>
    [
      controller.state.race && describeRace(t, controller.state.race),
      ...notices,
      reminder ?? (!goesOn && daily.line()),
    ].flatMap((line) => line || []);
  scrollback.push(palette.bold(titleOf(t, game)), ...transcriptOf(game.rules).rows(view, palette));
  scrollback.push(describeEnd(t, view), ...[...definitions, ...closingLines()].map(printable), "");

  const pages: (readonly [...KeyHelp, show: () => Promise<void>])[] = [
    ["R", terminalScreenText(t).does.review(), () => showReview(game, display)],
    ["S", terminalScreenText(t).does.share(), () => showPage(sharePage(game, display), display)],
    ["C", terminalScreenText(t).does.challenge(), () => showChallenge(codeFrom, display)],
    ["T", terminalScreenText(t).does.statistics(), () => showStatistics(game, display)],
  ];
  const meanings = {
    title: terminalScreenText(t).ending.meanings(),
    lines: paragraphs(definitions),
  };
  if (several)
    pages.push(["D", terminalScreenText(t).does.meanings(), () => showPage(meanings, display)]);
  async function showOwnSheet(): Promise<void> {
    const soFar = sheet ?? (await sheetOf(session));
    if (soFar) await showSheet(soFar, display);
  }
  if (sheet || goesOn) pages.unshift(["O", terminalChallengesText(t).does.sheet(), showOwnSheet]);
  const both = (width: number) =>
    controller.state.race ? raceLines(controller.state.race, palette, width) : [];
  if (controller.state.race) {
    pages.unshift([
      "V",
      terminalChallengesText(t).does.both(),
      () => showPage({ title: terminalChallengesText(t).race(), lines: both }, display),
    ]);
  }
  const asked = goesOn
    ? terminalChallengesText(t).next()
    : offersRematch
      ? terminalChallengesText(t).rematch()
      : terminalScreenText(t).ending.again();

  function draw(size: Size): string[] {
    const lines = (text = "") => (text ? wrap(printable(text), textWidth(size)) : []);
    const question = `${palette.bold(asked)}  `;
    const again: KeyHelp[] = [
      ["Y", terminalScreenText(t).does.yes()],
      ["N", terminalScreenText(t).does.quit()],
      ["M", terminalScreenText(t).does.menu()],
    ];
    if (offersCoach)
      again.push([
        "A",
        terminalChallengesText(t).does.coach({ on: controller.state.racesCoach ?? false }),
      ]);
    if (isOfSet) again.push(["E", terminalChallengesText(t).does.someoneElse()]);
    const [first, ...rest] = keyHelpLines(
      again,
      { ...size, columns: size.columns - widthOf(question) },
      palette,
    );
    const more = pages.map(([key, what]): KeyHelp => [key, what]);
    if (daily.isReady() && !goesOn) more.unshift(["P", terminalScreenText(t).does.daily()]);
    const panel = [
      "",
      ...lines(describeEnd(t, view)).map(palette.bold),
      ...(several ? [] : lines(definitions[0])),
      ...closingLines().flatMap((notice) => lines(notice)),
      "",
      question + first,
      ...rest,
      ...keyHelpLines(more, size, palette),
    ];
    return drawGame(shown, overlay, panel, size, palette, controller.state.race);
  }

  // A second Enter, or the next single letter, was typed before the result could be seen.
  terminal.dropKeys(({ name }) => name === "enter" || !kindOf(game.rules).guessesWords);
  const ticking = game.source.kind === "daily" ? setInterval(terminal.draw, 1000) : undefined;
  // The coach may still be playing.
  const stop = controller.subscribe(terminal.draw);
  try {
    if (sheet) await showSheet(sheet, display);
    for (;;) {
      terminal.show(draw);
      const key = await terminal.key();
      const name = nameOf(key);
      if (["n", "q", "ctrl-d"].includes(name)) return false;
      if (name === "a" && offersCoach) {
        await controller.playAgain();
        return await controller.raceCoach(!controller.state.racesCoach).then(() => true);
      }
      if (name === "e" && isOfSet) return await playAs().then(() => true);
      if (name === "y" || name === "enter")
        return await session.controller.playAgain().then(() => true);
      if (name === "p" && !goesOn && daily.isReady()) return await daily.open().then(() => true);
      if (name === "m" && (await showMenu(await firstChoices(session), display))) return true;
      await pages.find(([letter]) => letter.toLowerCase() === name)?.[2]();
      overlay.scrolled = Math.max(0, overlay.scrolled - scrollOf(key, 5));
    }
  } finally {
    stop();
    clearInterval(ticking);
  }
}
