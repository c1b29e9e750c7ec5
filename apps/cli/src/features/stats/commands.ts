import { GAMES } from "@wordie/core";
import { listed } from "@wordie/messages";
import { terminalCommandsHelpText } from "@wordie/messages/terminal";
import type { Command } from "commander";
import { t } from "../../platform/translator.ts";
import { flagsOf, refuseUnknownCommand, withExamples } from "../../ui/command-line.ts";
import { addResultCommands } from "../results/commands.ts";

const load = () => import("./stats.ts");

export function addStats(program: Command): void {
  const help = terminalCommandsHelpText(t).stats;
  const stats = program
    .command("stats")
    .description(help.does())
    .option("--game <name>", help.game({ games: listed(t, GAMES, "or") }))
    .option("--mode <name>", help.mode())
    .option("--all", help.all())
    .option("--language <code>", help.language());
  addResultCommands(stats);
  withExamples(stats.allowExcessArguments(), [
    ["wordie stats", help.overview()],
    ["wordie stats --game wordie --mode daily", help.dailies()],
    ["wordie stats export games.json", help.backUp()],
    ["wordie stats import games.json", help.merge()],
    ["wordie stats import chat.zip --as Ann", help.chat()],
  ]).action(async () => {
    if (stats.args[0] !== undefined) refuseUnknownCommand(stats, stats.args[0]);
    await (await load()).runStats(await flagsOf(stats));
  });
}
