import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { addCoachOptions, addRowOptions, flagsOf, withExamples } from "../../ui/command-line.ts";

export function addReview(program: Command): void {
  const review = program
    .command("review")
    .description(t.terminalHelp.review.does())
    .argument("[guesses...]", t.terminalHelp.review.guesses())
    .option("--word <secret>", t.terminalHelp.review.word())
    .option("--id <id>", t.terminalHelp.review.id())
    .option("--details", t.terminalHelp.review.details())
    .option("--on <day>", t.terminalHelp.review.on())
    .option("--save [day]", t.terminalHelp.review.save());
  addCoachOptions(addRowOptions(review)).option("--time <seconds>", t.terminalHelp.review.time());
  withExamples(review, [
    ["wordie review", t.terminalHelp.review.last()],
    ["wordie review crane moist perky --word perky", t.terminalHelp.review.elsewhere()],
    ["wordie review --from screenshot.png", t.terminalHelp.review.picture()],
  ]).action(async (guesses: string[]) => {
    const { runReview } = await import("./review.ts");
    await runReview(guesses, await flagsOf(review, { asksLater: true }));
  });
}
