import { declarationOf, RULE_OPTION_NAMES } from "@wordie/core/internal";
import type { Command } from "commander";
import { t } from "../platform/translator.ts";
import { addRuleOptions, flagsOf, withExamples } from "./declare.ts";

function addInsights(program: Command): void {
  const insights = program
    .command("insights")
    .description(t.terminalLearningHelp.insights.does())
    .option("--where <place>", t.terminalLearningHelp.insights.where())
    .option("--variant <name>", t.terminalLearningHelp.insights.variant())
    .option("--all", t.terminalLearningHelp.insights.all());
  withExamples(insights, [
    ["wordie insights", t.terminalLearningHelp.insights.overview()],
    ["wordie insights --where elsewhere", t.terminalLearningHelp.insights.elsewhere()],
  ]).action(async () => {
    const { runInsights } = await import("../commands/insights.ts");
    await runInsights(await flagsOf(insights));
  });
}

function addPractice(program: Command): void {
  const practice = program
    .command("practice")
    .description(t.terminalLearningHelp.practice.does())
    .argument("[guesses...]", t.terminalLearningHelp.practice.guesses())
    .option("--theme <name>", t.terminalLearningHelp.practice.theme())
    .option("--more", t.terminalLearningHelp.practice.more())
    .option("--turn <n>", t.terminalLearningHelp.practice.turn())
    .option("--id <id>", t.terminalHelp.review.id())
    .option("--word <secret>", t.terminalHelp.review.word())
    .option("--odds <name>", t.terminalHelp.coach.odds());
  const rules = RULE_OPTION_NAMES.filter((name) => declarationOf(name).elsewhere);
  withExamples(addRuleOptions(practice, rules, ["language"]), [
    ["wordie practice", t.terminalLearningHelp.practice.daily()],
    ["wordie practice --theme family", t.terminalLearningHelp.practice.families()],
    ["wordie practice --turn 2", t.terminalLearningHelp.practice.again()],
  ]).action(async (guesses: string[]) => {
    const { runPractice } = await import("../commands/practice.ts");
    await runPractice(guesses, await flagsOf(practice, { asksLater: true }));
  });
}

export function addLearningCommands(program: Command): void {
  addInsights(program);
  addPractice(program);
}
