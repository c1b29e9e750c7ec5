import type { Game } from "@wordie/core";
import { checked } from "@wordie/play";
import { checkedName, describeLongLink } from "@wordie/play/challenges";
import { copy } from "../../../platform/clipboard.ts";
import { t } from "../../../platform/translator.ts";
import { type Input, NO, YES } from "../../../ui/input.ts";
import type { Palette } from "../../../ui/palette.ts";
import { lineWidth, print, warn } from "../../../ui/print.ts";
import { invitationTo, resultOf } from "../../challenges/links.ts";
import { nextStepsOf } from "../../challenges/next-steps.ts";
import { raceLines, scoresLines } from "../../challenges/printouts.ts";
import { dailyNewsOf, definitionsOf, reviewLinesOf, statisticsLinesOf } from "../afterwards.ts";
import { firstChoices } from "../choices.ts";
import type { Session } from "../session.ts";
import { transcriptOf } from "./dialogue.ts";
import { askForGame } from "./menu.ts";

/** The definition and the daily, then the question of what to do next. Gives whether to play on. */
export async function askWhatNext(
  game: Game,
  session: Session,
  input: Input,
  palette: Palette,
): Promise<boolean> {
  const { isScripted } = transcriptOf(game.rules);
  const say = isScripted ? warn : print;
  const daily = await dailyNewsOf(game, session);
  const news = input.isTerminal || game.source.kind === "daily" ? daily.line() : undefined;
  for (const line of (await definitionsOf(game)).concat(news ?? [])) say(line);
  const { player, controller } = session;
  const { race } = controller.state;
  // `warn` would take the colours out.
  const show = (lines: string[]) =>
    isScripted ? process.stderr.write(`${lines.join("\n")}\n`) : print(...lines);
  if (race) show(raceLines(race, palette, lineWidth()));
  const { sheet, goesOn, offersRematch, reminder, codeFrom, isOfSet, playAs } = await nextStepsOf(
    game,
    session,
  );
  if (goesOn && !input.isTerminal) return controller.playAgain().then(() => true);
  if (sheet) {
    print("", ...scoresLines(sheet.scores, palette, lineWidth()));
    print("", t.terminalChallenges.lines.sendBack(), sheet.message(player.name));
  }
  if (reminder) say(reminder);
  // Letters left over in a pipe are guesses that were not needed, not answers.
  if (isScripted && !input.isTerminal) return false;
  const ask = (prompt: string) =>
    input.ask(prompt, isScripted ? (line) => process.stderr.write(line) : undefined);

  async function offer(copied: string): Promise<void> {
    print(copied);
    if (input.isTerminal && YES.test((await ask(t.terminal.lines.copy())) ?? ""))
      say(await copy(copied));
  }

  if (input.isTerminal) say(t.terminal.lines.otherAnswers());
  if (input.isTerminal && sheet) say(t.terminalChallenges.lines.signing({ sheet: true }));
  if (input.isTerminal && sheet) say(t.terminalChallenges.lines.someoneElse());
  const again = offersRematch ? t.terminalChallenges.lines.rematch() : t.terminal.lines.again();
  for (;;) {
    const typed = await ask(goesOn ? t.terminalChallenges.lines.next() : again);
    const [, sending, name] = /^(challenge|sheet|player) +(.+)/i.exec(typed ?? "") ?? [];
    const signed = checked(t, () => checkedName(name));
    if (signed.problem) say(signed.problem);
    player.name = signed.value ?? player.name;
    const answer = typed === "" && goesOn ? "y" : (sending ?? typed)?.toLowerCase();
    if (!answer || NO.test(answer)) return false;
    if (YES.test(answer)) return session.controller.playAgain().then(() => true);
    // In a pipe, DAILY is a guess that was not needed.
    if (input.isTerminal && /^d(aily)?$/.test(answer)) return daily.open().then(() => true);
    if (/^m(enu)?$/.test(answer)) return askForGame(await firstChoices(session), session, input);
    if (/^r(eview)?$/.test(answer)) {
      print(
        ...(await reviewLinesOf(game, session, new AbortController().signal))(palette, lineWidth()),
      );
    } else if (/^(t|stat(istic)?s)$/.test(answer)) {
      print(...(await statisticsLinesOf(game, session))(palette, lineWidth()));
    } else if (/^s(hare)?$/.test(answer)) {
      const { grid, words } = resultOf(game, race, palette.highContrast);
      print(words, "");
      await offer(grid);
    } else if (/^c(hallenge)?$/.test(answer)) {
      if (input.isTerminal && !player.name)
        say(t.terminalChallenges.lines.signing({ sheet: false }));
      // A script that gives no name gets the same code however its game went.
      const link = invitationTo(codeFrom(input.isTerminal || player.name ? player : undefined));
      const tooLong = describeLongLink(t, link);
      if (tooLong) warn(tooLong);
      await offer(link);
    } else if (isOfSet && answer === "player") {
      if (!signed.problem) return playAs(signed.value).then(() => true);
    } else if (sheet && answer === "sheet") {
      await offer(sheet.message(player.name));
    } else if (input.isTerminal) {
      say(`${t.terminal.welcome.yesOrNo()} ${t.terminal.lines.otherAnswers()}`);
    } else {
      return false;
    }
  }
}
