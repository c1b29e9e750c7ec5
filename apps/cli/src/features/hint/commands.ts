import { terminalCommandsHelpText } from "@wordie/messages/terminal";
import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { flagsOf, withExamples } from "../../ui/command-line.ts";
import { addSolveOptions } from "../solve/commands.ts";

export function addHint(program: Command): void {
  const help = terminalCommandsHelpText(t).hint;
  const hint = program.command("hint").description(help.does()).option("--step <n>", help.step());
  withExamples(addSolveOptions(hint), [
    ["wordie hint crane:BYBBG", help.first()],
    ["wordie hint crane:BYBBG --step 2", help.second()],
    ["wordie hint --from shot.png", help.from()],
  ]).action(async (rows: string[]) => {
    const { runHint } = await import("./hint.ts");
    await runHint(rows, await flagsOf(hint));
  });
}
