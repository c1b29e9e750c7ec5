import { GAMES } from "@wordie/core";
import { RULE_OPTION_NAMES } from "@wordie/core/rules";
import { listed } from "@wordie/messages";
import { terminalRoomsHelpText } from "@wordie/messages/terminal";
import { type Command, Option } from "commander";
import { addServerOption } from "../../platform/server.ts";
import { t } from "../../platform/translator.ts";
import {
  addReadingFlags,
  addRuleOptions,
  addSwitch,
  flagsOf,
  withExamples,
} from "../../ui/command-line.ts";

const load = () => import("./rooms.ts");

function addSeatOptions(command: Command): Command {
  const help = terminalRoomsHelpText(t);
  addServerOption(command.option("--as <name>", help.as())).option("--csv <file>", help.csv());
  addSwitch(command, "plain", t.terminalHelp.game.plain());
  return addSwitch(command, "gentle", t.terminalHelp.lists.gentle());
}

function addHost(program: Command): void {
  const help = terminalRoomsHelpText(t).host;
  const host = program
    .command("host")
    .description(help.does())
    .argument("[game]", help.game({ games: listed(t, GAMES, "or") }));
  addSeatOptions(host)
    .option("--rounds <n>", help.rounds())
    .option("--seconds <n>", help.seconds())
    .option("--together", help.together())
    .option("--coach", help.coach())
    .option("--watch", help.watch())
    .option("--word <word>", t.terminalHelp.source.word())
    .option("--words <file>", t.terminalHelp.source.words())
    .addOption(new Option("--list <name>", t.terminalHelp.lists.play()).conflicts("words"));
  // Read only so that the refusal can say why, and so that a game's flags all work here.
  for (const flag of ["--seed <text>", "--daily [day]", "--challenge <code>", "-y, --yes"]) {
    host.addOption(new Option(flag).hideHelp());
  }
  addRuleOptions(addReadingFlags(host), RULE_OPTION_NAMES);
  withExamples(host, [
    ["wordie host --as Ann", help.friends()],
    ["wordie host --as Ann --seconds 90 --coach", help.clock()],
    ["wordie host hangman --as Ann --watch --together", help.classroom()],
  ]).action(async (game?: string) =>
    (await load()).runHost(game, await flagsOf(host, { asksLater: true })),
  );
}

function addJoin(program: Command): void {
  const help = terminalRoomsHelpText(t).join;
  const join = program
    .command("join")
    .description(help.does())
    .argument("<code|link>", help.room());
  withExamples(addSeatOptions(join), [
    ["wordie join K7QW4H --as Bob", help.byCode()],
    ['wordie join "http://10.0.0.5:3000/room/?code=K7QW4H" --as Bob', help.byLink()],
  ]).action(async (room: string) => (await load()).runJoin(room, await flagsOf(join)));
}

export function addRoomCommands(program: Command): void {
  addHost(program);
  addJoin(program);
}
