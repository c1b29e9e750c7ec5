import type { Command } from "commander";
import { addRuleOptions, flagsOf, refuseUnknownCommand, withExamples } from "./declare.ts";

function addCoachOptions(command: Command): Command {
  return addRuleOptions(command)
    .option("--answers <file>", "the possible secrets")
    .option("--dictionary <file>", "the allowed guesses")
    .option("--time <seconds>", "how long to think; 0 for until proven");
}

function addSolve(program: Command): void {
  const solve = program
    .command("solve")
    .description("find the best next guess in a puzzle played elsewhere")
    .argument("[rows...]", "each guess with its marks, such as crane:BYBBG");
  addCoachOptions(solve).option("--first <word>", "value this next guess instead of choosing one");
  withExamples(solve, [
    ["wordie solve crane:BYBBG", "the best second guess"],
    ["wordie solve --hard crane:GBYBB cacti:GGYYB", "in hard mode"],
  ]).action(async (rows: string[]) => {
    const { runSolve } = await import("../commands/solve.ts");
    await runSolve(rows, await flagsOf(solve));
  });
}

function addReview(program: Command): void {
  const review = program
    .command("review")
    .description("grade the last game, or one played elsewhere")
    .argument("[guesses...]", "the guesses, in order")
    .option("--word <secret>", "the secret of a game played elsewhere");
  withExamples(addCoachOptions(review), [
    ["wordie review", "the last game played here"],
    ["wordie review crane moist perky --word perky", "a game played elsewhere"],
  ]).action(async (guesses: string[]) => {
    const { runReview } = await import("../commands/review.ts");
    await runReview(guesses, await flagsOf(review));
  });
}

function addStats(program: Command): void {
  const load = () => import("../commands/stats.ts");
  const stats = program.command("stats").description("show, export or import your records");
  const exporting = stats
    .command("export")
    .description("write every saved game to a file")
    .argument("[file]", "where to write; stdout if left out")
    .action(async (file?: string) => (await load()).runExport(file, await flagsOf(exporting)));
  const importing = stats
    .command("import")
    .description("merge in games exported from a terminal or the site")
    .argument("<file>", "the exported file")
    .action(async (file: string) => (await load()).runImport(file, await flagsOf(importing)));
  withExamples(stats.allowExcessArguments(), [
    ["wordie stats", "wins, streaks and history"],
    ["wordie stats export games.json", "back up every game"],
    ["wordie stats import games.json", "merge them in on another device"],
  ]).action(async () => {
    if (stats.args[0] !== undefined) refuseUnknownCommand(stats, stats.args[0]);
    await (await load()).runStats(await flagsOf(stats));
  });
}

export function addCoachCommands(program: Command): void {
  addSolve(program);
  addReview(program);
  addStats(program);
}
