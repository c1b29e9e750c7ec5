import { GAMES } from "@wordie/core";
import { RULE_OPTION_NAMES } from "@wordie/core/rules";
import { listed } from "@wordie/messages";
import { terminalCommandsHelpText } from "@wordie/messages/terminal";
import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { addReadingFlags, addRuleOptions, flagsOf, withExamples } from "../../ui/command-line.ts";

const load = () => import("./challenges.ts");

export function addChallenge(program: Command): void {
  const help = terminalCommandsHelpText(t).challenge;
  const challenge = program
    .command("challenge")
    .description(help.does())
    .argument("[words...]", help.words())
    .option("--game <name>", help.game({ games: listed(t, GAMES, "or") }))
    .option("--clue <text>", help.clue())
    .option("--words <file>", help.file())
    .option("--list <name>", help.list())
    .option("--best-of <n>", help.bestOf())
    .option("--title <text>", help.title())
    .option("--qr", help.qr())
    .option("--qr-file <file>", help.qrFile());
  addRuleOptions(
    addReadingFlags(challenge),
    RULE_OPTION_NAMES,
    RULE_OPTION_NAMES.filter((name) => !["evil", "easy", "theme"].includes(name)),
  );
  withExamples(challenge, [
    ["wordie challenge perky", help.make()],
    ['wordie challenge oboe --game hangman --clue "music"', help.withClue()],
    ["wordie challenge --words week3.csv --game hangman", help.set()],
    ["wordie challenge --best-of 5", help.friends()],
    ["wordie --challenge CODE", help.play()],
  ]).action(async (words: string[]) => {
    await (await load()).runChallenge(words, await flagsOf(challenge));
  });
}

export function addScores(program: Command): void {
  const help = terminalCommandsHelpText(t).scores;
  const scores = program
    .command("scores")
    .description(help.does())
    .argument("<sheets...>", help.sheets())
    .option("--csv", help.csv())
    .option("--as <name>", help.as());
  withExamples(scores, [
    ["wordie scores - < replies.txt", help.all()],
    ["wordie scores - --csv < replies.txt > class.csv", help.save()],
    ["wordie scores SET", help.own()],
  ]).action(async (sheets: string[]) => {
    await (await load()).runScores(sheets, await flagsOf(scores));
  });
}
