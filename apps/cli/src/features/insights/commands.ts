import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { flagsOf, withExamples } from "../../ui/command-line.ts";

export function addInsights(program: Command): void {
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
    const { runInsights } = await import("./insights.ts");
    await runInsights(await flagsOf(insights));
  });
}
