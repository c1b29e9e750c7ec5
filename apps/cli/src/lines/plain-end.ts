import { GAMES, type Game, localDay, parseOptions, setUp, WordieError } from "@wordie/core";
import { describeRules, quoted, shareOf, titleOf } from "@wordie/core/wording";
import {
  definitionsOf,
  invitationTo,
  nextDailyLine,
  reviewOf,
  statisticsOf,
} from "../game/afterwards.ts";
import { type Choices, orderLike } from "../game/again.ts";
import { copy } from "../game/clipboard.ts";
import type { Round, Table } from "../game/table.ts";
import type { Palette } from "../output/palette.ts";
import { lineWidth, print, warn } from "../output/print.ts";
import type { Input } from "./input.ts";
import { NO, YES } from "./welcome.ts";

const OTHER_ANSWERS = "You can also type review, share, challenge, stats or menu.";
const MENU = [
  "Type one change at a time, then press Enter alone to play.",
  "Games: wordie, durdle, hangman.",
  "Puzzles: random, daily, or daily and a past day, such as daily 2026-01-05.",
  "Options: boards 4, length 6, turns 8, hard on, strict on, evil on, rule durdle.",
  "Hangman's options: guesses 6, hints off.",
];

function changed({ game, options }: Choices, line: string): Choices {
  const [name = "", value = ""] = line.toLowerCase().split(/\s+/);
  const other = GAMES.find((title) => title === name);
  if (other) return { game: other, options: { daily: options.daily } };
  if (name === "random") return { game, options: { ...options, daily: undefined } };
  const change = parseOptions({ [name]: value });
  if (Object.keys(change).length === 0) {
    throw new WordieError("bad-option", `${quoted(name)} is not in the menu.`);
  }
  return { game, options: change.daily ? change : { ...options, ...change } };
}

async function menu(first: Choices, input: Input, table: Table): Promise<Round | undefined> {
  const setupOf = ({ game, options }: Choices) => setUp(game, options, localDay(new Date()));
  let choices = first;
  print(...MENU);
  for (;;) {
    const setup = setupOf(choices);
    const line = await input.ask(`${titleOf(setup)}, ${describeRules(setup.rules).join(", ")}: `);
    if (line === undefined || NO.test(line)) return undefined;
    try {
      if (line === "") return await table.deal(table.plan(choices));
      const next = changed(choices, line);
      setupOf(next);
      choices = next;
    } catch (error) {
      if (!(error instanceof WordieError)) throw error;
      print(error.message);
    }
  }
}

/** The definition and the countdown, then the question of what to do next. */
export async function askWhatNext(game: Game, input: Input, table: Table, palette: Palette) {
  const hangman = game.rules.game === "hangman";
  const say = hangman ? warn : print;
  for (const line of [...(await definitionsOf(game)), nextDailyLine(game, table)]) {
    if (line) say(line);
  }
  // Letters left over in a pipe are guesses that were not needed, not answers.
  if (hangman && !input.isTerminal) return undefined;
  const ask = (prompt: string) =>
    input.ask(prompt, hangman ? (text) => process.stderr.write(text) : undefined);

  async function offer(text: string): Promise<void> {
    print(text);
    if (input.isTerminal && YES.test((await ask("Copy it? [y/N] ")) ?? "")) say(await copy(text));
  }

  if (input.isTerminal) say(OTHER_ANSWERS);
  for (;;) {
    const answer = (await ask("Play again? [y/N] "))?.toLowerCase();
    if (!answer || NO.test(answer)) return undefined;
    if (YES.test(answer)) return table.deal(table.plan(orderLike(game, table)));
    if (/^m(enu)?$/.test(answer)) return menu(orderLike(game, table), input, table);
    if (/^r(eview)?$/.test(answer)) {
      print(...(await reviewOf(game, table))(palette, lineWidth()));
    } else if (/^(t|stat(istic)?s)$/.test(answer)) {
      print(...(await statisticsOf(game, table))(palette, lineWidth()));
    } else if (/^s(hare)?$/.test(answer)) {
      const { grid, words } = shareOf(game, palette.highContrast);
      print(words, "");
      await offer(grid);
    } else if (/^c(hallenge)?$/.test(answer)) {
      await offer(invitationTo(game));
    } else if (input.isTerminal) {
      say(`Please answer y or n. ${OTHER_ANSWERS}`);
    } else {
      return undefined;
    }
  }
}
