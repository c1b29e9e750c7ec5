import { declarationOf, RULE_OPTION_NAMES } from "@wordie/core/rules";
import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { addRuleOptions, flagsOf, withExamples } from "../../ui/command-line.ts";

export function addPractice(program: Command): void {
  const practice = program
    .command("practice")
    .description(t.terminalPracticeHelp.practice.does())
    .argument("[guesses...]", t.terminalPracticeHelp.practice.guesses())
    .option("--theme <name>", t.terminalPracticeHelp.practice.theme())
    .option("--more", t.terminalPracticeHelp.practice.more())
    .option("--turn <n>", t.terminalPracticeHelp.practice.turn())
    .option("--id <id>", t.terminalHelp.review.id())
    .option("--word <secret>", t.terminalHelp.review.word())
    .option("--on <day>", t.terminalHelp.review.on())
    .option("--odds <name>", t.terminalHelp.coach.odds());
  const rules = RULE_OPTION_NAMES.filter((name) => declarationOf(name).elsewhere);
  withExamples(addRuleOptions(practice, rules, ["language"]), [
    ["wordie practice", t.terminalPracticeHelp.practice.daily()],
    ["wordie practice --theme family", t.terminalPracticeHelp.practice.families()],
    ["wordie practice --turn 2", t.terminalPracticeHelp.practice.again()],
  ]).action(async (guesses: string[]) => {
    const { runPractice } = await import("./practice.ts");
    await runPractice(guesses, await flagsOf(practice, { asksLater: true }));
  });
}
