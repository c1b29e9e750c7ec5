import { GAMES } from "@wordie/core";
import { COPY_FROM_TIMES, terminalHelpText as help, listed } from "@wordie/messages";
import { type Command, Option } from "commander";
import { flagsOf, refuseUnknownCommand, withExamples } from "./declare.ts";

function addStats(program: Command): void {
  const load = () => import("../commands/stats-transfer.ts");
  const stats = program
    .command("stats")
    .description(help.stats.does())
    .option("--game <name>", help.stats.game({ games: listed(GAMES, "or") }))
    .option("--mode <name>", help.stats.mode())
    .option("--all", help.stats.all())
    .option("--language <code>", help.stats.language());
  const exporting = stats
    .command("export")
    .description(help.stats.export())
    .argument("[file]", help.stats.exportFile())
    .action(async (file?: string) => (await load()).runExport(file, await flagsOf(exporting)));
  const importing = stats
    .command("import")
    .description(help.stats.import())
    .argument("<file>", help.stats.importFile())
    .option("--as <name>", help.stats.as())
    .option("--replace", help.stats.replace())
    .addOption(new Option("--add", help.stats.add()).conflicts("replace"))
    .addHelpText("after", () => `\n${help.stats.times()}\n  ${COPY_FROM_TIMES}`)
    .action(async (file: string) => (await load()).runImport(file, await flagsOf(importing)));
  const forgetting = stats
    .command("forget")
    .description(help.stats.forget())
    .argument("<ids...>", help.stats.forgetIds())
    .action(async (ids: string[]) => {
      const { runForget } = await import("../commands/stats-forget.ts");
      await runForget(ids, await flagsOf(forgetting));
    });
  const undoing = stats
    .command("undo")
    .description(help.stats.undo())
    .action(async () => {
      const { runUndo } = await import("../commands/stats-forget.ts");
      await runUndo(await flagsOf(undoing));
    });
  withExamples(stats.allowExcessArguments(), [
    ["wordie stats", help.stats.overview()],
    ["wordie stats --game wordie --mode daily", help.stats.dailies()],
    ["wordie stats export games.json", help.stats.backUp()],
    ["wordie stats import games.json", help.stats.merge()],
    ["wordie stats import chat.zip --as Ann", help.stats.chat()],
  ]).action(async () => {
    if (stats.args[0] !== undefined) refuseUnknownCommand(stats, stats.args[0]);
    const { runStats } = await import("../commands/stats.ts");
    await runStats(await flagsOf(stats));
  });
}

function addLeague(program: Command): void {
  const league = program
    .command("league")
    .description(help.league.does())
    .argument("<file>", help.league.file())
    .option("--month <YYYY-MM>", help.league.month());
  withExamples(league, [
    ["wordie league chat.zip", help.league.overall()],
    ["wordie league chat.zip --month 2026-03", help.league.monthly()],
  ]).action(async (file: string) => {
    const { runLeague } = await import("../commands/league.ts");
    await runLeague(file, await flagsOf(league));
  });
}

export function addRecordCommands(program: Command): void {
  addStats(program);
  addLeague(program);
}
