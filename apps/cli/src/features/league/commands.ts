import { terminalCommandsHelpText } from "@wordie/messages/terminal";
import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { flagsOf, withExamples } from "../../ui/command-line.ts";

/** The flags that choose a table's game and period. */
export function addTableOptions(command: Command): Command {
  const help = terminalCommandsHelpText(t).league;
  return command
    .option("--month <YYYY-MM>", help.month())
    .option("--week [YYYY-MM-DD]", help.week())
    .option("--day [YYYY-MM-DD]", help.day())
    .option("--game <name>", help.game());
}

export function addLeague(program: Command): void {
  const help = terminalCommandsHelpText(t).league;
  const league = addTableOptions(program.command("league"))
    .description(help.does())
    .usage("[options] <file>")
    .argument("[file]", help.file());
  withExamples(league, [
    ["wordie league chat.zip", help.overall()],
    ["wordie league chat.zip --month 2026-03", help.monthly()],
    ["wordie league chat.zip --week --game sutom", help.weekly()],
  ]).action(async (file?: string) => {
    const { runLeague } = await import("./league.ts");
    await runLeague(file, await flagsOf(league));
  });
}
