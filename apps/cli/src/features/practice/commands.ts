import { declarationOf, RULE_OPTION_NAMES } from "@wordie/core/rules";
import { terminalCommandsHelpText, terminalPracticeHelpText } from "@wordie/messages/terminal";
import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { addRuleOptions, flagsOf, withExamples } from "../../ui/command-line.ts";

export function addPractice(program: Command): void {
  const help = terminalCommandsHelpText(t).review;
  const practice = program
    .command("practice")
    .description(terminalPracticeHelpText(t).practice.does())
    .argument("[guesses...]", terminalPracticeHelpText(t).practice.guesses())
    .option("--theme <name>", terminalPracticeHelpText(t).practice.theme())
    .option("--more", terminalPracticeHelpText(t).practice.more())
    .option("--turn <n>", terminalPracticeHelpText(t).practice.turn())
    .option("--id <id>", help.id())
    .option("--word <secret>", help.word())
    .option("--on <day>", help.on())
    .option("--odds <name>", t.terminalHelp.coach.odds());
  const rules = RULE_OPTION_NAMES.filter((name) => declarationOf(name).elsewhere);
  withExamples(addRuleOptions(practice, rules, ["language"]), [
    ["wordie practice", terminalPracticeHelpText(t).practice.daily()],
    ["wordie practice --theme family", terminalPracticeHelpText(t).practice.families()],
    ["wordie practice --turn 2", terminalPracticeHelpText(t).practice.again()],
  ]).action(async (guesses: string[]) => {
    const { runPractice } = await import("./practice.ts");
    await runPractice(guesses, await flagsOf(practice, { asksLater: true }));
  });
}
