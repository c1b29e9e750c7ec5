import { GAMES } from "@wordie/core";
import { COPY_FROM_TIMES, listed } from "@wordie/messages";
import { type Command, Option } from "commander";
import { t } from "../platform/translator.ts";
import { flagsOf, refuseUnknownCommand, withExamples } from "../ui/declare.ts";

function addStats(program: Command): void {
  const load = () => import("../features/results/transfer.ts");
  const stats = program
    .command("stats")
    .description(t.terminalHelp.stats.does())
    .option("--game <name>", t.terminalHelp.stats.game({ games: listed(t, GAMES, "or") }))
    .option("--mode <name>", t.terminalHelp.stats.mode())
    .option("--all", t.terminalHelp.stats.all())
    .option("--language <code>", t.terminalHelp.stats.language());
  const exporting = stats
    .command("export")
    .description(t.terminalHelp.stats.export())
    .argument("[file]", t.terminalHelp.stats.exportFile())
    .action(async (file?: string) => (await load()).runExport(file, await flagsOf(exporting)));
  const importing = stats
    .command("import")
    .description(t.terminalHelp.stats.import())
    .argument("<file>", t.terminalHelp.stats.importFile())
    .option("--as <name>", t.terminalHelp.stats.as())
    .option("--replace", t.terminalHelp.stats.replace())
    .addOption(new Option("--add", t.terminalHelp.stats.add()).conflicts("replace"))
    .addHelpText("after", () => `\n${t.terminalHelp.stats.times()}\n  ${COPY_FROM_TIMES}`)
    .action(async (file: string) => (await load()).runImport(file, await flagsOf(importing)));
  const forgetting = stats
    .command("forget")
    .description(t.terminalHelp.stats.forget())
    .argument("<ids...>", t.terminalHelp.stats.forgetIds())
    .action(async (ids: string[]) => {
      const { runForget } = await import("../features/stats/forget.ts");
      await runForget(ids, await flagsOf(forgetting));
    });
  const undoing = stats
    .command("undo")
    .description(t.terminalHelp.stats.undo())
    .action(async () => {
      const { runUndo } = await import("../features/stats/forget.ts");
      await runUndo(await flagsOf(undoing));
    });
  withExamples(stats.allowExcessArguments(), [
    ["wordie stats", t.terminalHelp.stats.overview()],
    ["wordie stats --game wordie --mode daily", t.terminalHelp.stats.dailies()],
    ["wordie stats export games.json", t.terminalHelp.stats.backUp()],
    ["wordie stats import games.json", t.terminalHelp.stats.merge()],
    ["wordie stats import chat.zip --as Ann", t.terminalHelp.stats.chat()],
  ]).action(async () => {
    if (stats.args[0] !== undefined) refuseUnknownCommand(stats, stats.args[0]);
    const { runStats } = await import("../features/stats/stats.ts");
    await runStats(await flagsOf(stats));
  });
}

function addLeague(program: Command): void {
  const league = program
    .command("league")
    .description(t.terminalHelp.league.does())
    .argument("<file>", t.terminalHelp.league.file())
    .option("--month <YYYY-MM>", t.terminalHelp.league.month());
  withExamples(league, [
    ["wordie league chat.zip", t.terminalHelp.league.overall()],
    ["wordie league chat.zip --month 2026-03", t.terminalHelp.league.monthly()],
  ]).action(async (file: string) => {
    const { runLeague } = await import("../features/league/league.ts");
    await runLeague(file, await flagsOf(league));
  });
}

export function addRecordCommands(program: Command): void {
  addStats(program);
  addLeague(program);
}
