import { LIMITS } from "@wordie/core";
import { type Command, Option } from "commander";
import { t } from "../../platform/translator.ts";
import { addLanguage, addReadingFlags, flagsOf, withExamples } from "../../ui/command-line.ts";

const load = () => import("./words.ts");

export function addWords(program: Command): void {
  const words = program.command("words").description(t.terminalHelp.words.does());
  withExamples(words, [
    ["wordie words update", t.terminalHelp.words.fetch()],
    ["wordie words check perky", t.terminalHelp.words.ask()],
    ["wordie words list --common --length 6", t.terminalHelp.words.six()],
  ]);
  const update = words
    .command("update")
    .description(t.terminalHelp.words.update())
    .option("--from <url|file>", t.terminalHelp.words.from())
    .option("--afresh", t.terminalHelp.words.afresh())
    .addOption(new Option("--background").hideHelp())
    .action(async () => (await load()).runUpdate(await flagsOf(update)));
  const status = words
    .command("status")
    .description(t.terminalHelp.words.status())
    .action(async () => (await load()).runStatus(await flagsOf(status)));
  const check = words
    .command("check")
    .description(t.terminalHelp.words.check())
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
    .description(t.terminalHelp.words.list())
    .addOption(new Option("--past", t.terminalHelp.words.past()).conflicts(["common", "all"]))
    .addOption(new Option("--common", t.terminalHelp.words.common()).conflicts("all"))
    .option("--all", t.terminalHelp.words.all())
    .option("--length <n>", t.terminalHelp.words.length(LIMITS.length))
    .action(async () => (await load()).runList(await flagsOf(list)));
  for (const command of [update, status, check, read, list]) addLanguage(command);
}
