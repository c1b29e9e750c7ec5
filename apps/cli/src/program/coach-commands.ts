import { declarationOf, RULE_OPTION_NAMES } from "@wordie/core/internal";
import { terminalHelpText as help } from "@wordie/messages";
import type { Command } from "commander";
import { addReadingFlags, addRuleOptions, flagsOf, withExamples } from "./declare.ts";

function addCoachOptions(command: Command): Command {
  addRuleOptions(
    command,
    RULE_OPTION_NAMES.filter((name) => declarationOf(name).elsewhere),
  )
    .option("--odds <name>", help.coach.odds())
    .option("--answers <file>", help.coach.answers())
    .option("--dictionary <file>", help.coach.dictionary());
  return addReadingFlags(command);
}

/** For the commands that are given rows. */
function addRowOptions(command: Command): Command {
  addRuleOptions(command, ["boards"]);
  return command.option("--from <file>", help.coach.from());
}

export function addSolve(program: Command): void {
  const solve = program
    .command("solve")
    .description(help.solve.does())
    .argument("[rows...]", help.solve.rows());
  addCoachOptions(addRowOptions(solve))
    .option("--first <word>", help.solve.first())
    .option("--time <seconds>", help.solve.time())
    .option("--threads <n>", help.coach.threads())
    .option("--tree", help.solve.tree());
  withExamples(solve, [
    ["wordie solve crane:BYBBG", help.solve.second()],
    ["wordie solve --hard crane:GBYBB cacti:GGYYB", help.solve.hard()],
    ["wordie solve crane:BYBBG,GBBYB", help.solve.boards()],
    ["wordie solve --first salet --time 0", help.solve.prove()],
  ]).action(async (rows: string[]) => {
    const { runSolve } = await import("../commands/solve.ts");
    await runSolve(rows, await flagsOf(solve));
  });
}

function addOpeners(program: Command): void {
  const openers = program
    .command("openers")
    .description(help.openers.does())
    .argument("[words...]", help.openers.words())
    .option("--top <n>", help.openers.top());
  addCoachOptions(openers)
    .option("--time <seconds>", help.openers.time())
    .option("--threads <n>", help.coach.threads());
  withExamples(openers, [
    ["wordie openers", help.openers.best()],
    ["wordie openers adieu slate,crony", help.openers.own()],
    ["wordie openers --hard --time 0", help.openers.prove()],
  ]).action(async (words: string[]) => {
    const { runOpeners } = await import("../commands/openers.ts");
    await runOpeners(words, await flagsOf(openers));
  });
}

function addReview(program: Command): void {
  const review = program
    .command("review")
    .description(help.review.does())
    .argument("[guesses...]", help.review.guesses())
    .option("--word <secret>", help.review.word())
    .option("--id <id>", help.review.id())
    .option("--save [day]", help.review.save());
  addCoachOptions(addRowOptions(review)).option("--time <seconds>", help.review.time());
  withExamples(review, [
    ["wordie review", help.review.last()],
    ["wordie review crane moist perky --word perky", help.review.elsewhere()],
    ["wordie review --from screenshot.png", help.review.picture()],
  ]).action(async (guesses: string[]) => {
    const { runReview } = await import("../commands/review.ts");
    await runReview(guesses, await flagsOf(review, { asksLater: true }));
  });
}

export function addCoachCommands(program: Command): void {
  addSolve(program);
  addOpeners(program);
  addReview(program);
}
