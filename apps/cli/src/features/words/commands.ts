import { GAMES, LIMITS } from "@wordie/core";
import { RULE_OPTION_NAMES } from "@wordie/core/rules";
import { listed } from "@wordie/messages";
import { type Command, Option } from "commander";
import { t } from "../../platform/translator.ts";
import {
  addLanguage,
  addReadingFlags,
  addRuleOptions,
  flagsOf,
  withExamples,
} from "../../ui/declare.ts";

function addScore(program: Command): void {
  const score = program
    .command("score")
    .description(t.terminalHelp.score.does())
    .argument("<guess>")
    .argument("<secret>")
    .option("--rule <rule>", t.terminalHelp.score.rule());
  withExamples(addLanguage(score), [
    ["wordie score parry perky", "GBGBG"],
    ["wordie score parry perky --rule durdle", "GBGYG"],
  ]).action(async (guess: string, secret: string) => {
    const { runScore } = await import("../game/score.ts");
    runScore(guess, secret, await flagsOf(score));
  });
}

function addChallenge(program: Command): void {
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
    const { runChallenge } = await import("../challenges/challenge.ts");
    await runChallenge(words, await flagsOf(challenge));
  });
}

function addScores(program: Command): void {
  const scores = program
    .command("scores")
    .description(t.terminalHelp.scores.does())
    .argument("<sheets...>", t.terminalHelp.scores.sheets());
  withExamples(scores, [
    ["wordie scores CODE", t.terminalHelp.scores.one()],
    ["wordie scores - < replies.txt", t.terminalHelp.scores.all()],
  ]).action(async (sheets: string[]) => {
    await (await import("../challenges/scores.ts")).runScores(sheets, await flagsOf(scores));
  });
}

function addWords(program: Command): void {
  const load = () => import("./words.ts");
  const words = program.command("words").description(t.terminalHelp.words.does());
  withExamples(words, [
    ["wordie words update", t.terminalHelp.words.fetch()],
    ["wordie words check perky", t.terminalHelp.words.ask()],
    ["wordie words list --common --length 6", t.terminalHelp.words.six()],
  ]);
  const update = words
    .command("update")
    .description(t.terminalHelp.words.update())
    .option("--from <url|file>", t.terminalHelp.words.from())
    .option("--afresh", t.terminalHelp.words.afresh())
    .action(async () => (await load()).runUpdate(await flagsOf(update)));
  const status = words
    .command("status")
    .description(t.terminalHelp.words.status())
    .action(async () => (await load()).runStatus(await flagsOf(status)));
  const check = words
    .command("check")
    .description(t.terminalHelp.words.check())
    .argument("<word>")
    .action(async (word: string) => (await load()).runCheck(word, await flagsOf(check)));
  const read = addReadingFlags(words.command("read"))
    .description(t.terminalHelp.reading.does())
    .argument("<file>")
    .action(async (path: string) => {
      const { runRead } = await import("../lists/read-list.ts");
      await runRead(path, await flagsOf(read));
    });
  const list = words
    .command("list")
    .description(t.terminalHelp.words.list())
    .addOption(new Option("--past", t.terminalHelp.words.past()).conflicts(["common", "all"]))
    .addOption(new Option("--common", t.terminalHelp.words.common()).conflicts("all"))
    .option("--all", t.terminalHelp.words.all())
    .option("--length <n>", t.terminalHelp.words.length(LIMITS.length))
    .action(async () => (await load()).runList(await flagsOf(list)));
  for (const command of [update, status, check, read, list]) addLanguage(command);
}

export function addWordCommands(program: Command): void {
  addChallenge(program);
  addScores(program);
  addScore(program);
  addWords(program);
}
