import { declarationOf, RULE_OPTION_NAMES } from "@wordie/core/rules";
import type { Command } from "commander";
import { t } from "../platform/translator.ts";
import { addRuleOptions, flagsOf, withExamples } from "../ui/declare.ts";

function addInsights(program: Command): void {
  const insights = program
    .command("insights")
    .description(t.terminalPracticeHelp.insights.does())
    .option("--where <place>", t.terminalPracticeHelp.insights.where())
    .option("--variant <name>", t.terminalPracticeHelp.insights.variant())
    .option("--all", t.terminalPracticeHelp.insights.all());
  withExamples(insights, [
    ["wordie insights", t.terminalPracticeHelp.insights.overview()],
    ["wordie insights --where elsewhere", t.terminalPracticeHelp.insights.elsewhere()],
  ]).action(async () => {
    const { runInsights } = await import("../features/insights/insights.ts");
    await runInsights(await flagsOf(insights));
  });
}

function addPractice(program: Command): void {
  const practice = program
    .command("practice")
    .description(t.terminalPracticeHelp.practice.does())
    .argument("[guesses...]", t.terminalPracticeHelp.practice.guesses())
    .option("--theme <name>", t.terminalPracticeHelp.practice.theme())
    .option("--more", t.terminalPracticeHelp.practice.more())
    .option("--turn <n>", t.terminalPracticeHelp.practice.turn())
    .option("--id <id>", t.terminalHelp.review.id())
    .option("--word <secret>", t.terminalHelp.review.word())
    .option("--odds <name>", t.terminalHelp.coach.odds());
  const rules = RULE_OPTION_NAMES.filter((name) => declarationOf(name).elsewhere);
  withExamples(addRuleOptions(practice, rules, ["language"]), [
    ["wordie practice", t.terminalPracticeHelp.practice.daily()],
    ["wordie practice --theme family", t.terminalPracticeHelp.practice.families()],
    ["wordie practice --turn 2", t.terminalPracticeHelp.practice.again()],
  ]).action(async (guesses: string[]) => {
    const { runPractice } = await import("../features/practice/practice.ts");
    await runPractice(guesses, await flagsOf(practice, { asksLater: true }));
  });
}

export function addLearningCommands(program: Command): void {
  addInsights(program);
  addPractice(program);
}
