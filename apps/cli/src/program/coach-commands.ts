import { declarationOf, RULE_OPTION_NAMES } from "@wordie/core/rules";
import type { Command } from "commander";
import { t } from "../platform/translator.ts";
import { addReadingFlags, addRuleOptions, flagsOf, withExamples } from "../ui/declare.ts";

function addCoachOptions(command: Command): Command {
  addRuleOptions(
    command,
    RULE_OPTION_NAMES.filter((name) => declarationOf(name).elsewhere),
  )
    .option("--odds <name>", t.terminalHelp.coach.odds())
    .option("--answers <file>", t.terminalHelp.coach.answers())
    .option("--dictionary <file>", t.terminalHelp.coach.dictionary());
  return addReadingFlags(command);
}

/** For the commands that are given rows. */
function addRowOptions(command: Command): Command {
  addRuleOptions(command, ["boards"]);
  return command.option("--from <file>", t.terminalHelp.coach.from());
}

export function addSolve(program: Command): void {
  const solve = program
    .command("solve")
    .description(t.terminalHelp.solve.does())
    .argument("[rows...]", t.terminalHelp.solve.rows());
  addCoachOptions(addRowOptions(solve))
    .option("--first <word>", t.terminalHelp.solve.first())
    .option("--time <seconds>", t.terminalHelp.solve.time())
    .option("--threads <n>", t.terminalHelp.coach.threads())
    .option("--tree", t.terminalHelp.solve.tree());
  withExamples(solve, [
    ["wordie solve crane:BYBBG", t.terminalHelp.solve.second()],
    ["wordie solve --hard crane:GBYBB cacti:GGYYB", t.terminalHelp.solve.hard()],
    ["wordie solve crane:BYBBG,GBBYB", t.terminalHelp.solve.boards()],
    ["wordie solve --first salet --time 0", t.terminalHelp.solve.prove()],
  ]).action(async (rows: string[]) => {
    const { runSolve } = await import("../features/solve/solve.ts");
    await runSolve(rows, await flagsOf(solve));
  });
}

function addOpeners(program: Command): void {
  const openers = program
    .command("openers")
    .description(t.terminalHelp.openers.does())
    .argument("[words...]", t.terminalHelp.openers.words())
    .option("--top <n>", t.terminalHelp.openers.top());
  addCoachOptions(openers)
    .option("--time <seconds>", t.terminalHelp.openers.time())
    .option("--threads <n>", t.terminalHelp.coach.threads());
  withExamples(openers, [
    ["wordie openers", t.terminalHelp.openers.best()],
    ["wordie openers adieu slate,crony", t.terminalHelp.openers.own()],
    ["wordie openers --hard --time 0", t.terminalHelp.openers.prove()],
  ]).action(async (words: string[]) => {
    const { runOpeners } = await import("../features/openers/openers.ts");
    await runOpeners(words, await flagsOf(openers));
  });
}

function addReview(program: Command): void {
  const review = program
    .command("review")
    .description(t.terminalHelp.review.does())
    .argument("[guesses...]", t.terminalHelp.review.guesses())
    .option("--word <secret>", t.terminalHelp.review.word())
    .option("--id <id>", t.terminalHelp.review.id())
    .option("--save [day]", t.terminalHelp.review.save());
  addCoachOptions(addRowOptions(review)).option("--time <seconds>", t.terminalHelp.review.time());
  withExamples(review, [
    ["wordie review", t.terminalHelp.review.last()],
    ["wordie review crane moist perky --word perky", t.terminalHelp.review.elsewhere()],
    ["wordie review --from screenshot.png", t.terminalHelp.review.picture()],
  ]).action(async (guesses: string[]) => {
    const { runReview } = await import("../features/review/review.ts");
    await runReview(guesses, await flagsOf(review, { asksLater: true }));
  });
}

export function addCoachCommands(program: Command): void {
  addSolve(program);
  addOpeners(program);
  addReview(program);
}
