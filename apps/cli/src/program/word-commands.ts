import { GAMES, LIMITS } from "@wordie/core";
import { RULE_OPTION_NAMES } from "@wordie/core/internal";
import { terminalHelpText as help, listed } from "@wordie/messages";
import { type Command, Option } from "commander";
import { addLanguage, addReadingFlags, addRuleOptions, flagsOf, withExamples } from "./declare.ts";

function addScore(program: Command): void {
  const score = program
    .command("score")
    .description(help.score.does())
    .argument("<guess>")
    .argument("<secret>")
    .option("--rule <rule>", help.score.rule());
  withExamples(addLanguage(score), [
    ["wordie score parry perky", "GBGBG"],
    ["wordie score parry perky --rule durdle", "GBGYG"],
  ]).action(async (guess: string, secret: string) => {
    const { runScore } = await import("../commands/score.ts");
    runScore(guess, secret, await flagsOf(score));
  });
}

function addChallenge(program: Command): void {
  const challenge = program
    .command("challenge")
    .description(help.challenge.does())
    .argument("[words...]", help.challenge.words())
    .option("--game <name>", help.challenge.game({ games: listed(GAMES, "or") }))
    .option("--clue <text>", help.challenge.clue())
    .option("--words <file>", help.challenge.file())
    .option("--list <name>", help.challenge.list())
    .option("--best-of <n>", help.challenge.bestOf())
    .option("--title <text>", help.challenge.title())
    .option("--qr", help.challenge.qr())
    .option("--qr-file <file>", help.challenge.qrFile());
  addRuleOptions(
    addReadingFlags(challenge),
    RULE_OPTION_NAMES,
    RULE_OPTION_NAMES.filter((name) => !["evil", "easy", "theme"].includes(name)),
  );
  withExamples(challenge, [
    ["wordie challenge perky", help.challenge.make()],
    ['wordie challenge oboe --game hangman --clue "music"', help.challenge.withClue()],
    ["wordie challenge --words week3.csv --game hangman", help.challenge.set()],
    ["wordie challenge --best-of 5", help.challenge.friends()],
    ["wordie --challenge CODE", help.challenge.play()],
  ]).action(async (words: string[]) => {
    const { runChallenge } = await import("../commands/challenge.ts");
    await runChallenge(words, await flagsOf(challenge));
  });
}

function addScores(program: Command): void {
  const scores = program
    .command("scores")
    .description(help.scores.does())
    .argument("<sheets...>", help.scores.sheets());
  withExamples(scores, [
    ["wordie scores CODE", help.scores.one()],
    ["wordie scores - < replies.txt", help.scores.all()],
  ]).action(async (sheets: string[]) => {
    await (await import("../commands/scores.ts")).runScores(sheets, await flagsOf(scores));
  });
}

function addWords(program: Command): void {
  const load = () => import("../commands/words.ts");
  const words = program.command("words").description(help.words.does());
  withExamples(words, [
    ["wordie words update", help.words.fetch()],
    ["wordie words check perky", help.words.ask()],
    ["wordie words list --common --length 6", help.words.six()],
  ]);
  const update = words
    .command("update")
    .description(help.words.update())
    .option("--from <url|file>", help.words.from())
    .option("--afresh", help.words.afresh())
    .action(async () => (await load()).runUpdate(await flagsOf(update)));
  const status = words
    .command("status")
    .description(help.words.status())
    .action(async () => (await load()).runStatus(await flagsOf(status)));
  const check = words
    .command("check")
    .description(help.words.check())
    .argument("<word>")
    .action(async (word: string) => (await load()).runCheck(word, await flagsOf(check)));
  const read = addReadingFlags(words.command("read"))
    .description(help.reading.does())
    .argument("<file>")
    .action(async (path: string) => {
      const { runRead } = await import("../commands/read-list.ts");
      await runRead(path, await flagsOf(read));
    });
  const list = words
    .command("list")
    .description(help.words.list())
    .addOption(new Option("--past", help.words.past()).conflicts(["common", "all"]))
    .addOption(new Option("--common", help.words.common()).conflicts("all"))
    .option("--all", help.words.all())
    .option("--length <n>", help.words.length(LIMITS.length))
    .action(async () => (await load()).runList(await flagsOf(list)));
  for (const command of [update, status, check, read, list]) addLanguage(command);
}

export function addWordCommands(program: Command): void {
  addChallenge(program);
  addScores(program);
  addScore(program);
  addWords(program);
}
