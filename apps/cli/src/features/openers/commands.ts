import { terminalCommandsHelpText } from "@wordie/messages/terminal";
import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { addCoachOptions, flagsOf, withExamples } from "../../ui/command-line.ts";

export function addOpeners(program: Command): void {
  const help = terminalCommandsHelpText(t).openers;
  const openers = program
    .command("openers")
    .description(help.does())
    .argument("[words...]", help.words())
    .option("--top <n>", help.top());
  addCoachOptions(openers)
    .option("--time <seconds>", help.time())
    .option("--threads <n>", t.terminalHelp.coach.threads());
  withExamples(openers, [
    ["wordie openers", help.best()],
    ["wordie openers adieu slate,crony", help.own()],
    ["wordie openers --hard --time 0", help.prove()],
  ]).action(async (words: string[]) => {
    const { runOpeners } = await import("./openers.ts");
    await runOpeners(words, await flagsOf(openers));
  });
}
