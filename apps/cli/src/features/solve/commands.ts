import { terminalCommandsHelpText } from "@wordie/messages/terminal";
import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { addCoachOptions, addRowOptions, flagsOf, withExamples } from "../../ui/command-line.ts";

export function addSolveOptions(command: Command): Command {
  const help = terminalCommandsHelpText(t).solve;
  command.argument("[rows...]", help.rows());
  return addCoachOptions(addRowOptions(command))
    .option("--first <word>", help.first())
    .option("--time <seconds>", help.time())
    .option("--threads <n>", t.terminalHelp.coach.threads())
    .option("--all-words", help.allWords())
    .option("--tree", help.tree());
}

export function addSolve(program: Command): void {
  const help = terminalCommandsHelpText(t).solve;
  const solve = program.command("solve").description(help.does());
  withExamples(addSolveOptions(solve), [
    ["wordie solve crane:BYBBG", help.second()],
    ["wordie solve --hard crane:GBYBB cacti:GGYYB", help.hard()],
    ["wordie solve crane:BYBBG,GBBYB", help.boards()],
    ["wordie solve --first salet --time 0", help.prove()],
  ]).action(async (rows: string[]) => {
    const { runSolve } = await import("./solve.ts");
    await runSolve(rows, await flagsOf(solve));
  });
}
