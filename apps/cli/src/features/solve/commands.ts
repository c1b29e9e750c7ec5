import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { addCoachOptions, addRowOptions, flagsOf, withExamples } from "../../ui/command-line.ts";

export function addSolveOptions(command: Command): Command {
  command.argument("[rows...]", t.terminalHelp.solve.rows());
  return addCoachOptions(addRowOptions(command))
    .option("--first <word>", t.terminalHelp.solve.first())
    .option("--time <seconds>", t.terminalHelp.solve.time())
    .option("--threads <n>", t.terminalHelp.coach.threads())
    .option("--all-words", t.terminalHelp.solve.allWords())
    .option("--tree", t.terminalHelp.solve.tree());
}

export function addSolve(program: Command): void {
  const solve = program.command("solve").description(t.terminalHelp.solve.does());
  withExamples(addSolveOptions(solve), [
    ["wordie solve crane:BYBBG", t.terminalHelp.solve.second()],
    ["wordie solve --hard crane:GBYBB cacti:GGYYB", t.terminalHelp.solve.hard()],
    ["wordie solve crane:BYBBG,GBBYB", t.terminalHelp.solve.boards()],
    ["wordie solve --first salet --time 0", t.terminalHelp.solve.prove()],
  ]).action(async (rows: string[]) => {
    const { runSolve } = await import("./solve.ts");
    await runSolve(rows, await flagsOf(solve));
  });
}
