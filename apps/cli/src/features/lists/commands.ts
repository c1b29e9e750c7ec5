import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import {
  addReadingFlags,
  flagsOf,
  refuseUnknownCommand,
  withExamples,
} from "../../ui/command-line.ts";

const load = () => import("./lists.ts");

export function addListCommands(program: Command): void {
  const lists = program.command("lists").description(t.terminalHelp.lists.does());
  const add = addReadingFlags(lists.command("add"))
    .description(t.terminalHelp.lists.add())
    .argument("<file>", t.terminalHelp.lists.file())
    .option("--name <name>", t.terminalHelp.lists.name())
    .option("--replace", t.terminalHelp.lists.replace())
    .action(async (path: string) => (await load()).runAdd(path, await flagsOf(add)));
  lists
    .command("show")
    .description(t.terminalHelp.lists.show())
    .argument("<name>")
    .action(async (name: string) => (await load()).runShow(name, await flagsOf(lists)));
  lists
    .command("rename")
    .description(t.terminalHelp.lists.rename())
    .argument("<name>")
    .argument("<new-name>")
    .action(async (name: string, to: string) =>
      (await load()).runRename(name, to, await flagsOf(lists)),
    );
  lists
    .command("remove")
    .description(t.terminalHelp.lists.remove())
    .argument("<name>")
    .action(async (name: string) => (await load()).runRemove(name, await flagsOf(lists)));
  withExamples(lists.allowExcessArguments(), [
    ["wordie lists", t.terminalHelp.lists.all()],
    ['wordie lists add spellings.xlsx --name "Week 3"', t.terminalHelp.lists.add()],
    ['wordie hangman --list "Week 3"', t.terminalHelp.lists.play()],
  ]).action(async () => {
    if (lists.args[0] !== undefined) refuseUnknownCommand(lists, lists.args[0]);
    await (await load()).runAll(await flagsOf(lists));
  });
}
