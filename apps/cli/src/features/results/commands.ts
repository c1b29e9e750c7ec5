import { COPY_FROM_TIMES } from "@wordie/messages";
import { terminalCommandsHelpText } from "@wordie/messages/terminal";
import { type Command, Option } from "commander";
import { t } from "../../platform/translator.ts";
import { flagsOf } from "../../ui/command-line.ts";

/** It brings the readers of chats and archives. */
const load = () => import("./transfer.ts");

export function addResultCommands(stats: Command): void {
  const help = terminalCommandsHelpText(t).stats;
  const exporting = stats
    .command("export")
    .description(help.export())
    .argument("[file]", help.exportFile())
    .action(async (file?: string) => (await load()).runExport(file, await flagsOf(exporting)));
  const importing = stats
    .command("import")
    .description(help.import())
    .argument("<file>", help.importFile())
    .option("--as <name>", help.as())
    .option("--replace", help.replace())
    .addOption(new Option("--add", help.add()).conflicts("replace"))
    .addHelpText("after", () => `\n${help.times()}\n  ${COPY_FROM_TIMES}`)
    .action(async (file: string) => (await load()).runImport(file, await flagsOf(importing)));
  const forgetting = stats
    .command("forget")
    .description(help.forget())
    .argument("<ids...>", help.forgetIds())
    .action(async (ids: string[]) => (await load()).runForget(ids, await flagsOf(forgetting)));
  const undoing = stats
    .command("undo")
    .description(help.undo())
    .action(async () => (await load()).runUndo(await flagsOf(undoing)));
}
