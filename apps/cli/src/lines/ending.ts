import type { Game } from "@wordie/core";
import { shareOf, terminalText } from "@wordie/messages";
import {
  dailyNewsOf,
  definitionsOf,
  invitationTo,
  reviewLinesOf,
  statisticsLinesOf,
} from "../game/afterwards.ts";
import { firstChoices } from "../game/choices.ts";
import { copy } from "../game/clipboard.ts";
import type { Venue } from "../game/venue.ts";
import type { Palette } from "../output/palette.ts";
import { lineWidth, print, warn } from "../output/print.ts";
import { transcriptOf } from "./dialogue.ts";
import { type Input, NO, YES } from "./input.ts";
import { askForGame } from "./menu.ts";

const text = terminalText.lines;

/** The definition and the daily, then the question of what to do next. Gives whether to play on. */
export async function askWhatNext(
  game: Game,
  venue: Venue,
  input: Input,
  palette: Palette,
): Promise<boolean> {
  const { isScripted } = transcriptOf(game.rules);
  const say = isScripted ? warn : print;
  const daily = await dailyNewsOf(game, venue);
  const news = input.isTerminal || game.source.kind === "daily" ? daily.line() : undefined;
  for (const line of (await definitionsOf(game)).concat(news ?? [])) say(line);
  // Letters left over in a pipe are guesses that were not needed, not answers.
  if (isScripted && !input.isTerminal) return false;
  const ask = (prompt: string) =>
    input.ask(prompt, isScripted ? (line) => process.stderr.write(line) : undefined);

  async function offer(copied: string): Promise<void> {
    print(copied);
    if (input.isTerminal && YES.test((await ask(text.copy())) ?? "")) say(await copy(copied));
  }

  if (input.isTerminal) say(text.otherAnswers());
  for (;;) {
    const answer = (await ask(text.again()))?.toLowerCase();
    if (!answer || NO.test(answer)) return false;
    if (YES.test(answer)) return venue.table.playAgain().then(() => true);
    // In a pipe, DAILY is a guess that was not needed.
    if (input.isTerminal && /^d(aily)?$/.test(answer)) return daily.open().then(() => true);
    if (/^m(enu)?$/.test(answer)) return askForGame(await firstChoices(venue), venue, input);
    if (/^r(eview)?$/.test(answer)) {
      print(
        ...(await reviewLinesOf(game, venue, new AbortController().signal))(palette, lineWidth()),
      );
    } else if (/^(t|stat(istic)?s)$/.test(answer)) {
      print(...(await statisticsLinesOf(game, venue))(palette, lineWidth()));
    } else if (/^s(hare)?$/.test(answer)) {
      const { grid, words } = shareOf(game, palette.highContrast);
      print(words, "");
      await offer(grid);
    } else if (/^c(hallenge)?$/.test(answer)) {
      await offer(invitationTo(game));
    } else if (input.isTerminal) {
      say(`${terminalText.welcome.yesOrNo()} ${text.otherAnswers()}`);
    } else {
      return false;
    }
  }
}
