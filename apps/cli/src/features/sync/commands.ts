import { terminalCommandsHelpText } from "@wordie/messages/terminal";
import { type Command, Option } from "commander";
import { addServerOption } from "../../platform/server.ts";
import { t } from "../../platform/translator.ts";
import { flagsOf, refuseUnknownCommand, withExamples } from "../../ui/command-line.ts";

const load = () => import("./sync.ts");

export function addSync(program: Command): void {
  const help = terminalCommandsHelpText(t).sync;
  const sync = addServerOption(program.command("sync").description(help.does())).addOption(
    new Option("--background").hideHelp(),
  );
  sync
    .command("start")
    .description(help.start())
    .action(async () => (await load()).runStart(await flagsOf(sync)));
  const join = sync
    .command("join")
    .description(help.join())
    .argument("[phrase...]", help.phrase())
    .option("-y, --yes", help.yes())
    .action(async (words: string[]) => (await load()).runJoin(words, await flagsOf(join)));
  const others = [
    ["status", help.status(), "runStatus"],
    ["off", help.off(), "runOff"],
    ["new-phrase", help.newPhrase(), "runNewPhrase"],
    ["erase", help.erase(), "runErase"],
  ] as const;
  for (const [name, does, run] of others) {
    sync
      .command(name)
      .description(does)
      .action(async () => (await load())[run](await flagsOf(sync)));
  }
  withExamples(sync.allowExcessArguments(), [
    ["wordie sync start --server example.org", help.first()],
    ["wordie sync join --server example.org", help.second()],
    ["wordie sync", help.now()],
  ]).action(async () => {
    if (sync.args[0] !== undefined) refuseUnknownCommand(sync, sync.args[0]);
    await (await load()).runSync(await flagsOf(sync));
  });
}
