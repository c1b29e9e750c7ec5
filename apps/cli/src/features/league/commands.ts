import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { flagsOf, withExamples } from "../../ui/command-line.ts";

/** The flags that choose a table's game and period. */
export function addTableOptions(command: Command): Command {
  return command
    .option("--month <YYYY-MM>", t.terminalHelp.league.month())
    .option("--week [YYYY-MM-DD]", t.terminalHelp.league.week())
    .option("--day [YYYY-MM-DD]", t.terminalHelp.league.day())
    .option("--game <name>", t.terminalHelp.league.game());
}

export function addLeague(program: Command): void {
  const league = addTableOptions(program.command("league"))
    .description(t.terminalHelp.league.does())
    .usage("[options] <file>")
    .argument("[file]", t.terminalHelp.league.file());
  withExamples(league, [
    ["wordie league chat.zip", t.terminalHelp.league.overall()],
    ["wordie league chat.zip --month 2026-03", t.terminalHelp.league.monthly()],
    ["wordie league chat.zip --week --game sutom", t.terminalHelp.league.weekly()],
  ]).action(async (file?: string) => {
    const { runLeague } = await import("./league.ts");
    await runLeague(file, await flagsOf(league));
  });
}
