import { terminalCommandsHelpText } from "@wordie/messages/terminal";
import { type Command, Option } from "commander";
import { addServerOption } from "../../platform/server.ts";
import { t } from "../../platform/translator.ts";
import { flagsOf, withExamples } from "../../ui/command-line.ts";
import { addTableOptions } from "../league/commands.ts";

const load = () => import("./groups.ts");

export function addGroup(program: Command): void {
  const help = terminalCommandsHelpText(t).group;
  const group = program.command("group").description(help.does()).argument("[name]", help.which());
  addServerOption(addTableOptions(group))
    .option("--group <name>", help.which())
    .addOption(new Option("--background").hideHelp());
  const made = group
    .command("new")
    .description(help.new())
    .argument("<name>")
    .requiredOption("--as <name>", help.as())
    .option("--from <file>", help.from())
    .action(async (name: string) => (await load()).runNew(name, await flagsOf(made)));
  const join = group
    .command("join")
    .description(help.join())
    .argument("<invite>", help.link())
    .requiredOption("--as <name>", help.as())
    .option("-y, --yes", help.yes())
    .action(async (invite: string) => (await load()).runJoin(invite, await flagsOf(join)));
  group
    .command("list")
    .description(help.list())
    .action(async () => (await load()).runList(await flagsOf(group)));
  group
    .command("review")
    .description(help.review())
    .argument("<member>")
    .action(async (member: string) => (await load()).runReview(member, await flagsOf(group)));
  group
    .command("invite")
    .description(help.invite())
    .action(async () => (await load()).runInvite(await flagsOf(group)));
  group
    .command("history")
    .description(help.history())
    .argument("<file>", terminalCommandsHelpText(t).league.file())
    .action(async (file: string) => (await load()).runHistory(file, await flagsOf(group)));
  group
    .command("link")
    .description(help.chatName())
    .argument("<chat-name>")
    .argument("[member]", help.member())
    .action(async (name: string, member?: string) =>
      (await load()).runLink(name, member, await flagsOf(group)),
    );
  group
    .command("remove")
    .description(help.remove())
    .argument("<member>")
    .action(async (member: string) => (await load()).runRemove(member, await flagsOf(group)));
  const leave = group
    .command("leave")
    .description(help.leave())
    .option("-y, --yes", help.yes())
    .action(async () => (await load()).runLeave(await flagsOf(leave)));
  withExamples(group, [
    ["wordie group new Family --as Ann", help.new()],
    ["wordie group join LINK --as Bob", help.join()],
    ["wordie group --week", help.weekly()],
  ]).action(async (name?: string) => (await load()).runGroup(name, await flagsOf(group)));
}
