import { terminalCommandsHelpText } from "@wordie/messages/terminal";
import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { addCoachOptions, addRowOptions, flagsOf, withExamples } from "../../ui/command-line.ts";

export function addReview(program: Command): void {
  const help = terminalCommandsHelpText(t).review;
  const review = program
    .command("review")
    .description(help.does())
    .argument("[guesses...]", help.guesses())
    .option("--word <secret>", help.word())
    .option("--id <id>", help.id())
    .option("--details", help.details())
    .option("--on <day>", help.on())
    .option("--save [day]", help.save());
  addCoachOptions(addRowOptions(review)).option("--time <seconds>", help.time());
  withExamples(review, [
    ["wordie review", help.last()],
    ["wordie review crane moist perky --word perky", help.elsewhere()],
    ["wordie review --from screenshot.png", help.picture()],
  ]).action(async (guesses: string[]) => {
    const { runReview } = await import("./review.ts");
    await runReview(guesses, await flagsOf(review, { asksLater: true }));
  });
}
