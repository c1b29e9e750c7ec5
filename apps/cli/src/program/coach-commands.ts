import type { Command } from "commander";
import { addRuleOptions, flagsOf, refuseUnknownCommand, withExamples } from "./declare.ts";

function addCoachOptions(command: Command): Command {
  return addRuleOptions(command)
    .option("--answers <file>", "the possible secrets")
    .option("--dictionary <file>", "the allowed guesses");
}

function addSolve(program: Command): void {
  const solve = program
    .command("solve")
    .description("find the best next guess in a puzzle played elsewhere")
    .argument("[rows...]", "each guess with its marks, such as crane:BYBBG");
  addCoachOptions(solve)
    .option("--first <word>", "value this next guess instead of choosing one")
    .option("--time <seconds>", "how long to think: 2 unless given, 0 for until proven");
  withExamples(solve, [
    ["wordie solve crane:BYBBG", "the best second guess"],
    ["wordie solve --hard crane:GBYBB cacti:GGYYB", "in hard mode"],
    ["wordie solve --first salet --time 0", "prove how good an opening is"],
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
    .option("--word <secret>", "the secret, or one per board with commas between")
    .option("--id <id>", "a saved game, by the id that `wordie stats` lists")
    .option("--boards <n>", "boards played at once: 2, 4 or 8");
  addCoachOptions(review).option("--time <seconds>", "how long to think: 2 unless given");
  withExamples(review, [
    ["wordie review", "the last game played here"],
    ["wordie review crane moist perky --word perky", "a game played elsewhere"],
  ]).action(async (guesses: string[]) => {
    const { runReview } = await import("../commands/review.ts");
    await runReview(guesses, await flagsOf(review));
  });
}

function addStats(program: Command): void {
  const load = () => import("../commands/stats-transfer.ts");
  const stats = program
    .command("stats")
    .description("show, export or import your records")
    .option("--game <name>", "only wordie, durdle or hangman")
    .option("--mode <name>", "only one mode, such as daily, random or hard")
    .option("--all", "list every game, not just the latest");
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
    ["wordie stats --game wordie --mode daily", "the daily Wordie alone"],
    ["wordie stats export games.json", "back up every game"],
    ["wordie stats import games.json", "merge them in on another device"],
  ]).action(async () => {
    if (stats.args[0] !== undefined) refuseUnknownCommand(stats, stats.args[0]);
    const { runStats } = await import("../commands/stats.ts");
    runStats(await flagsOf(stats));
  });
}

export function addCoachCommands(program: Command): void {
  addSolve(program);
  addReview(program);
  addStats(program);
}
