import { declarationOf, RULE_OPTION_NAMES } from "@wordie/core/internal";
import { terminalLearningHelpText as help, terminalHelpText } from "@wordie/messages";
import type { Command } from "commander";
import { addRuleOptions, flagsOf, withExamples } from "./declare.ts";

function addInsights(program: Command): void {
  const insights = program
    .command("insights")
    .description(help.insights.does())
    .option("--where <place>", help.insights.where())
    .option("--variant <name>", help.insights.variant())
    .option("--all", help.insights.all());
  withExamples(insights, [
    ["wordie insights", help.insights.overview()],
    ["wordie insights --where elsewhere", help.insights.elsewhere()],
  ]).action(async () => {
    const { runInsights } = await import("../commands/insights.ts");
    await runInsights(await flagsOf(insights));
  });
}

function addPractice(program: Command): void {
  const practice = program
    .command("practice")
    .description(help.practice.does())
    .argument("[guesses...]", help.practice.guesses())
    .option("--theme <name>", help.practice.theme())
    .option("--more", help.practice.more())
    .option("--turn <n>", help.practice.turn())
    .option("--id <id>", terminalHelpText.review.id())
    .option("--word <secret>", terminalHelpText.review.word())
    .option("--odds <name>", terminalHelpText.coach.odds());
  const rules = RULE_OPTION_NAMES.filter((name) => declarationOf(name).elsewhere);
  withExamples(addRuleOptions(practice, rules, ["language"]), [
    ["wordie practice", help.practice.daily()],
    ["wordie practice --theme family", help.practice.families()],
    ["wordie practice --turn 2", help.practice.again()],
  ]).action(async (guesses: string[]) => {
    const { runPractice } = await import("../commands/practice.ts");
    await runPractice(guesses, await flagsOf(practice, { asksLater: true }));
  });
}

export function addLearningCommands(program: Command): void {
  addInsights(program);
  addPractice(program);
}
