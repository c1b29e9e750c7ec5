import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { flagsOf, withExamples } from "../../ui/command-line.ts";
import { addSolveOptions } from "../solve/commands.ts";

export function addHint(program: Command): void {
  const hint = program
    .command("hint")
    .description(t.terminalHelp.hint.does())
    .option("--step <n>", t.terminalHelp.hint.step());
  withExamples(addSolveOptions(hint), [
    ["wordie hint crane:BYBBG", t.terminalHelp.hint.first()],
    ["wordie hint crane:BYBBG --step 2", t.terminalHelp.hint.second()],
    ["wordie hint --from shot.png", t.terminalHelp.hint.from()],
  ]).action(async (rows: string[]) => {
    const { runHint } = await import("./hint.ts");
    await runHint(rows, await flagsOf(hint));
  });
}
