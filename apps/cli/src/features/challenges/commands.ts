import { GAMES } from "@wordie/core";
import { RULE_OPTION_NAMES } from "@wordie/core/rules";
import { listed } from "@wordie/messages";
import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { addReadingFlags, addRuleOptions, flagsOf, withExamples } from "../../ui/command-line.ts";

const load = () => import("./challenges.ts");

export function addChallenge(program: Command): void {
  const challenge = program
    .command("challenge")
    .description(t.terminalHelp.challenge.does())
    .argument("[words...]", t.terminalHelp.challenge.words())
    .option("--game <name>", t.terminalHelp.challenge.game({ games: listed(t, GAMES, "or") }))
    .option("--clue <text>", t.terminalHelp.challenge.clue())
    .option("--words <file>", t.terminalHelp.challenge.file())
    .option("--list <name>", t.terminalHelp.challenge.list())
    .option("--best-of <n>", t.terminalHelp.challenge.bestOf())
    .option("--title <text>", t.terminalHelp.challenge.title())
    .option("--qr", t.terminalHelp.challenge.qr())
    .option("--qr-file <file>", t.terminalHelp.challenge.qrFile());
  addRuleOptions(
    addReadingFlags(challenge),
    RULE_OPTION_NAMES,
    RULE_OPTION_NAMES.filter((name) => !["evil", "easy", "theme"].includes(name)),
  );
  withExamples(challenge, [
    ["wordie challenge perky", t.terminalHelp.challenge.make()],
    ['wordie challenge oboe --game hangman --clue "music"', t.terminalHelp.challenge.withClue()],
    ["wordie challenge --words week3.csv --game hangman", t.terminalHelp.challenge.set()],
    ["wordie challenge --best-of 5", t.terminalHelp.challenge.friends()],
    ["wordie --challenge CODE", t.terminalHelp.challenge.play()],
  ]).action(async (words: string[]) => {
    await (await load()).runChallenge(words, await flagsOf(challenge));
  });
}

export function addScores(program: Command): void {
  const scores = program
    .command("scores")
    .description(t.terminalHelp.scores.does())
    .argument("<sheets...>", t.terminalHelp.scores.sheets());
  withExamples(scores, [
    ["wordie scores CODE", t.terminalHelp.scores.one()],
    ["wordie scores - < replies.txt", t.terminalHelp.scores.all()],
  ]).action(async (sheets: string[]) => {
    await (await load()).runScores(sheets, await flagsOf(scores));
  });
}
