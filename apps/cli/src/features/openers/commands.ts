import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { addCoachOptions, flagsOf, withExamples } from "../../ui/command-line.ts";

export function addOpeners(program: Command): void {
  const openers = program
    .command("openers")
    .description(t.terminalHelp.openers.does())
    .argument("[words...]", t.terminalHelp.openers.words())
    .option("--top <n>", t.terminalHelp.openers.top());
  addCoachOptions(openers)
    .option("--time <seconds>", t.terminalHelp.openers.time())
    .option("--threads <n>", t.terminalHelp.coach.threads());
  withExamples(openers, [
    ["wordie openers", t.terminalHelp.openers.best()],
    ["wordie openers adieu slate,crony", t.terminalHelp.openers.own()],
    ["wordie openers --hard --time 0", t.terminalHelp.openers.prove()],
  ]).action(async (words: string[]) => {
    const { runOpeners } = await import("./openers.ts");
    await runOpeners(words, await flagsOf(openers));
  });
}
