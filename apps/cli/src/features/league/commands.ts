import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { flagsOf, withExamples } from "../../ui/command-line.ts";

export function addLeague(program: Command): void {
  const league = program
    .command("league")
    .description(t.terminalHelp.league.does())
    .argument("<file>", t.terminalHelp.league.file())
    .option("--month <YYYY-MM>", t.terminalHelp.league.month());
  withExamples(league, [
    ["wordie league chat.zip", t.terminalHelp.league.overall()],
    ["wordie league chat.zip --month 2026-03", t.terminalHelp.league.monthly()],
  ]).action(async (file: string) => {
    const { runLeague } = await import("./league.ts");
    await runLeague(file, await flagsOf(league));
  });
}
