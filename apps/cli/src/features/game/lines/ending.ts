import { GAMES, type Game, parseOptions, quoted, setUp, WordieError } from "@wordie/core";
import { checkedName } from "@wordie/core/deal";
import { declarationOf, type RuleOption } from "@wordie/core/rules";
import { describeError, describeRules, titleOf } from "@wordie/messages";
import { terminalChallengesText, terminalScreenText } from "@wordie/messages/terminal";
import { checked } from "@wordie/play";
import { describeLongLink } from "@wordie/play/challenges";
import type { GameRequest } from "@wordie/play/game";
import { optionsFor } from "@wordie/play/settings";
import { warn } from "../../../platform/errors.ts";
import { type Session, today } from "../../../platform/session.ts";
import { copy } from "../../../platform/sharing.ts";
import { t } from "../../../platform/translator.ts";
import { type Input, NO, YES } from "../../../ui/input.ts";
import type { Palette } from "../../../ui/palette.ts";
import { lineWidth, print } from "../../../ui/print.ts";
import { raceLines, scoresLines } from "../../challenges/report.ts";
import { invitationTo, nextStepsOf, resultOf, sheetOf } from "../../challenges/sharing.ts";
import {
  dailyStatusOf,
  definitionsOf,
  firstChoices,
  type MenuChoices,
  openChoices,
  reviewLinesOf,
  statisticsLinesOf,
} from "../between-games.ts";
import { transcriptOf } from "./transcripts.ts";

/** Such as "length 4-11" or "hard on|off". */
function usageOf(name: RuleOption): string {
  const { type, values } = declarationOf(name).form;
  const forms = {
    switch: "on|off",
    range: `${values[0]}-${values.at(-1)}`,
    choice: values.join("|"),
  };
  return `${name} ${forms[type]}`;
}

const optionsLine = ({ game }: MenuChoices) =>
  t.terminal.lines.menuOptions({ options: optionsFor(game, "game").map(usageOf).join(", ") });

function changed({ game, options }: MenuChoices, line: string): MenuChoices {
  const [name = "", value = ""] = line.toLowerCase().split(/\s+/);
  const other = GAMES.find((title) => title === name);
  if (other) return { game: other, options: { daily: options.daily } };
  if (name === "random") return { game, options: { ...options, daily: undefined } };
  const change = parseOptions({ [name]: value });
  if (Object.keys(change).length === 0) {
    throw new WordieError("bad-option", t.terminal.lines.notInMenu({ text: quoted(name) }));
  }
  return { game, options: change.daily ? change : { ...options, ...change } };
}

const SECTIONS = ["coach", "stats", "friends"] as const;

/** Takes changes one line at a time, and gives whether a game was opened. */
export async function askForGame(
  from: GameRequest | undefined,
  session: Session,
  input: Input,
): Promise<boolean> {
  const setupOf = ({ game, options }: MenuChoices) => setUp(game, options, today());
  let choices = await firstChoices(session, from);
  print(
    t.terminal.lines.menu(),
    t.terminal.lines.menuGames({ games: GAMES.join(", ") }),
    t.terminal.lines.menuPuzzles(),
    optionsLine(choices),
    terminalScreenText(t).menu.sections(),
  );
  for (;;) {
    const setup = setupOf(choices);
    const rules = describeRules(t, setup.rules).join(", ");
    const line = await input.ask(t.terminal.lines.menuPrompt({ title: titleOf(t, setup), rules }));
    if (line === undefined || NO.test(line)) return false;
    const section = SECTIONS.find((name) => name === line.toLowerCase());
    if (section) {
      await (await import("../menu-sections.ts")).runSection(section, input);
      continue;
    }
    try {
      if (line === "") return await openChoices(session, choices).then(() => true);
      const next = changed(choices, line);
      setupOf(next);
      if (next.game !== choices.game) print(optionsLine(next));
      choices = next;
    } catch (error) {
      if (!(error instanceof WordieError)) throw error;
      print(describeError(t, error));
    }
  }
}

/** The definition and the daily, then the question of what to do next. Gives whether to play on. */
export async function askWhatNext(
  game: Game,
  session: Session,
  input: Input,
  palette: Palette,
): Promise<boolean> {
  const { isScripted } = transcriptOf(game.rules);
  const say = isScripted ? warn : print;
  const daily = await dailyStatusOf(game, session);
  const dailyLine = input.isTerminal || game.source.kind === "daily" ? daily.line() : undefined;
  for (const line of (await definitionsOf(game)).concat(dailyLine ?? [])) say(line);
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
    print("", terminalChallengesText(t).lines.sendBack(), sheet.message(player.name));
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
  if (input.isTerminal && (sheet || goesOn))
    say(terminalChallengesText(t).lines.signing({ sheet: true }));
  if (input.isTerminal && sheet) say(terminalChallengesText(t).lines.someoneElse());
  const again = offersRematch
    ? terminalChallengesText(t).lines.rematch()
    : t.terminal.lines.again();
  for (;;) {
    const typed = await ask(goesOn ? terminalChallengesText(t).lines.next() : again);
    const [, sending, name] = /^(challenge|sheet|player) +(.+)/i.exec(typed ?? "") ?? [];
    const signed = checked(t, () => checkedName(name));
    if (signed.problem) say(signed.problem);
    player.name = signed.value ?? player.name;
    const answer = typed === "" && goesOn ? "y" : (sending ?? typed)?.toLowerCase();
    if (!answer || NO.test(answer)) return false;
    if (YES.test(answer)) return session.controller.playAgain().then(() => true);
    // In a pipe, DAILY is a guess that was not needed.
    if (input.isTerminal && /^d(aily)?$/.test(answer)) return daily.open().then(() => true);
    if (/^m(enu)?$/.test(answer)) return askForGame(undefined, session, input);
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
        say(terminalChallengesText(t).lines.signing({ sheet: false }));
      // A script that gives no name gets the same code however its game went.
      const link = invitationTo(codeFrom(input.isTerminal || player.name ? player : undefined));
      const tooLong = describeLongLink(t, link);
      if (tooLong) warn(tooLong);
      await offer(link);
    } else if (isOfSet && answer === "player") {
      if (!signed.problem) return playAs(signed.value).then(() => true);
    } else if (isOfSet && answer === "sheet") {
      const soFar = sheet ?? (await sheetOf(session));
      if (signed.value) await soFar?.sign();
      if (soFar) await offer(soFar.message(player.name));
    } else if (input.isTerminal) {
      say(`${t.terminal.welcome.yesOrNo()} ${t.terminal.lines.otherAnswers()}`);
    } else {
      return false;
    }
  }
}
