import { terminalHelpText as help } from "@wordie/messages";
import type { Command } from "commander";
import { addReadingFlags, refuseUnknownCommand, withExamples } from "./declare.ts";

const load = () => import("../commands/lists.ts");

export function addListCommands(program: Command): void {
  const lists = program.command("lists").description(help.lists.does());
  const add = addReadingFlags(lists.command("add"))
    .description(help.lists.add())
    .argument("<file>", help.lists.file())
    .option("--name <name>", help.lists.name())
    .option("--replace", help.lists.replace())
    .action(async (path: string) => (await load()).runAdd(path, add.optsWithGlobals()));
  lists
    .command("show")
    .description(help.lists.show())
    .argument("<name>")
    .action(async (name: string) => (await load()).runShow(name, program.opts()));
  lists
    .command("rename")
    .description(help.lists.rename())
    .argument("<name>")
    .argument("<new-name>")
    .action(async (name: string, to: string) => (await load()).runRename(name, to, program.opts()));
  lists
    .command("remove")
    .description(help.lists.remove())
    .argument("<name>")
    .action(async (name: string) => (await load()).runRemove(name, program.opts()));
  withExamples(lists.allowExcessArguments(), [
    ["wordie lists", help.lists.all()],
    ['wordie lists add spellings.xlsx --name "Week 3"', help.lists.add()],
    ['wordie hangman --list "Week 3"', help.lists.play()],
  ]).action(async () => {
    if (lists.args[0] !== undefined) refuseUnknownCommand(lists, lists.args[0]);
    await (await load()).runAll(program.opts());
  });
}
