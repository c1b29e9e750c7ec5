import { GAMES } from "@wordie/core";
import { listed } from "@wordie/messages";
import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { flagsOf, refuseUnknownCommand, withExamples } from "../../ui/command-line.ts";
import { addResultCommands } from "../results/commands.ts";

const load = () => import("./stats.ts");

export function addStats(program: Command): void {
  const stats = program
    .command("stats")
    .description(t.terminalHelp.stats.does())
    .option("--game <name>", t.terminalHelp.stats.game({ games: listed(t, GAMES, "or") }))
    .option("--mode <name>", t.terminalHelp.stats.mode())
    .option("--all", t.terminalHelp.stats.all())
    .option("--language <code>", t.terminalHelp.stats.language());
  addResultCommands(stats);
  withExamples(stats.allowExcessArguments(), [
    ["wordie stats", t.terminalHelp.stats.overview()],
    ["wordie stats --game wordie --mode daily", t.terminalHelp.stats.dailies()],
    ["wordie stats export games.json", t.terminalHelp.stats.backUp()],
    ["wordie stats import games.json", t.terminalHelp.stats.merge()],
    ["wordie stats import chat.zip --as Ann", t.terminalHelp.stats.chat()],
  ]).action(async () => {
    if (stats.args[0] !== undefined) refuseUnknownCommand(stats, stats.args[0]);
    await (await load()).runStats(await flagsOf(stats));
  });
}
