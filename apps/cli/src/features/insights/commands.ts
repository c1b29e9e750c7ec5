import { terminalPracticeHelpText } from "@wordie/messages/terminal";
import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { flagsOf, withExamples } from "../../ui/command-line.ts";

export function addInsights(program: Command): void {
  const insights = program
    .command("insights")
    .description(terminalPracticeHelpText(t).insights.does())
    .option("--where <place>", terminalPracticeHelpText(t).insights.where())
    .option("--variant <name>", terminalPracticeHelpText(t).insights.variant())
    .option("--all", terminalPracticeHelpText(t).insights.all());
  withExamples(insights, [
    ["wordie insights", terminalPracticeHelpText(t).insights.overview()],
    ["wordie insights --where elsewhere", terminalPracticeHelpText(t).insights.elsewhere()],
  ]).action(async () => {
    const { runInsights } = await import("./insights.ts");
    await runInsights(await flagsOf(insights));
  });
}
