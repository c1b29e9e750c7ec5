import { type Command, Option } from "commander";
import { flagsOf, withExamples } from "./declare.ts";
import { addGameOptions } from "./game-commands.ts";

function addScore(program: Command): void {
  const score = program
    .command("score")
    .description("print a guess's marks, such as GBGYG")
    .argument("<guess>")
    .argument("<secret>")
    .option("--rule <rule>", "how the guess is marked: wordle (the default) or durdle");
  withExamples(score, [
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
    .description("make a code that lets a friend play your word")
    .argument("<words...>", "the secret, or 2, 4 or 8 of them for as many boards")
    .option("--game <name>", "wordie (the default), durdle or hangman")
    .option("--clue <text>", "shown to the player before the first guess");
  addGameOptions(challenge)
    .options.find(({ long }) => long === "--evil")
    ?.hideHelp();
  withExamples(challenge, [
    ["wordie challenge perky", "prints the code"],
    ['wordie challenge oboe --game hangman --clue "music"', "with a clue"],
    ["wordie --challenge CODE", "plays it"],
  ]).action(async (words: string[]) => {
    const { runChallenge } = await import("../commands/challenge.ts");
    await runChallenge(words, await flagsOf(challenge));
  });
}

function addWords(program: Command): void {
  const load = () => import("../commands/words.ts");
  const words = program.command("words").description("update and look into the word lists");
  withExamples(words, [
    ["wordie words update", "fetch the past Wordle answers"],
    ["wordie words check perky", "a valid guess? A past answer?"],
    ["wordie words list --common --length 6", "the six-letter secrets"],
  ]);
  const update = words
    .command("update")
    .description("fetch the past Wordle answers now")
    .option("--from <url|file>", "another address, or the page as saved from a browser")
    .action(async () => (await load()).runUpdate(await flagsOf(update)));
  const status = words
    .command("status")
    .description("say which lists there are, and how fresh")
    .action(async () => (await load()).runStatus(await flagsOf(status)));
  const check = words
    .command("check")
    .description("say whether a word is a valid guess, and whether it has been an answer")
    .argument("<word>")
    .action(async (word: string) => (await load()).runCheck(word, await flagsOf(check)));
  const list = words
    .command("list")
    .description("print one word per line; by default, those that Wordie deals from")
    .addOption(new Option("--past", "the past Wordle answers").conflicts(["common", "all"]))
    .addOption(new Option("--common", "the built-in secrets").conflicts("all"))
    .option("--all", "every valid guess")
    .option("--length <n>", "letters in a word, 4 to 11 (5 by default)")
    .action(async () => (await load()).runList(await flagsOf(list)));
}

export function addWordCommands(program: Command): void {
  addChallenge(program);
  addScore(program);
  addWords(program);
}
