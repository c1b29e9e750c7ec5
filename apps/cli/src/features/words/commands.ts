import { LIMITS } from "@wordie/core";
import { terminalCommandsHelpText } from "@wordie/messages/terminal";
import { type Command, Option } from "commander";
import { t } from "../../platform/translator.ts";
import { addLanguage, addReadingFlags, flagsOf, withExamples } from "../../ui/command-line.ts";

const load = () => import("./words.ts");

export function addWords(program: Command): void {
  const help = terminalCommandsHelpText(t).words;
  const words = program.command("words").description(help.does());
  withExamples(words, [
    ["wordie words update", help.fetch()],
    ["wordie words check perky", help.ask()],
    ["wordie words list --common --length 6", help.six()],
  ]);
  const update = words
    .command("update")
    .description(help.update())
    .option("--from <url|file>", help.from())
    .option("--afresh", help.afresh())
    .addOption(new Option("--background").hideHelp())
    .action(async () => (await load()).runUpdate(await flagsOf(update)));
  const status = words
    .command("status")
    .description(help.status())
    .action(async () => (await load()).runStatus(await flagsOf(status)));
  const check = words
    .command("check")
    .description(help.check())
    .argument("<word>")
    .action(async (word: string) => (await load()).runCheck(word, await flagsOf(check)));
  const read = addReadingFlags(words.command("read"))
    .description(t.terminalHelp.reading.does())
    .argument("<file>")
    .action(async (path: string) => {
      await (await import("../lists/lists.ts")).runRead(path, await flagsOf(read));
    });
  const list = words
    .command("list")
    .description(help.list())
    .addOption(new Option("--past", help.past()).conflicts(["common", "all"]))
    .addOption(new Option("--common", help.common()).conflicts("all"))
    .option("--all", help.all())
    .option("--length <n>", help.length(LIMITS.length))
    .action(async () => (await load()).runList(await flagsOf(list)));
  for (const command of [update, status, check, read, list]) addLanguage(command);
}
