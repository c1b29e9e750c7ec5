import { COPY_FROM_TIMES } from "@wordie/messages";
import { type Command, Option } from "commander";
import { t } from "../../platform/translator.ts";
import { flagsOf } from "../../ui/command-line.ts";

/** It brings the readers of chats and archives. */
const load = () => import("./transfer.ts");

export function addResultCommands(stats: Command): void {
  const exporting = stats
    .command("export")
    .description(t.terminalHelp.stats.export())
    .argument("[file]", t.terminalHelp.stats.exportFile())
    .action(async (file?: string) => (await load()).runExport(file, await flagsOf(exporting)));
  const importing = stats
    .command("import")
    .description(t.terminalHelp.stats.import())
    .argument("<file>", t.terminalHelp.stats.importFile())
    .option("--as <name>", t.terminalHelp.stats.as())
    .option("--replace", t.terminalHelp.stats.replace())
    .addOption(new Option("--add", t.terminalHelp.stats.add()).conflicts("replace"))
    .addHelpText("after", () => `\n${t.terminalHelp.stats.times()}\n  ${COPY_FROM_TIMES}`)
    .action(async (file: string) => (await load()).runImport(file, await flagsOf(importing)));
  const forgetting = stats
    .command("forget")
    .description(t.terminalHelp.stats.forget())
    .argument("<ids...>", t.terminalHelp.stats.forgetIds())
    .action(async (ids: string[]) => (await load()).runForget(ids, await flagsOf(forgetting)));
  const undoing = stats
    .command("undo")
    .description(t.terminalHelp.stats.undo())
    .action(async () => (await load()).runUndo(await flagsOf(undoing)));
}
