/** `wordie host` and `wordie join`: taking a seat, and then playing in the style that was asked for. */
import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { GAMES, quoted } from "@wordie/core";
import { terminalRoomsText } from "@wordie/messages/terminal";
import { checkRequest } from "@wordie/play/game";
import {
  describeProblem,
  planFor,
  RoomController,
  type RoomProblem,
  readInvitation,
  savedSeats,
} from "@wordie/play/rooms";
import { CommandError, causeOf, STATUS, warn, wrongUsage } from "../../platform/errors.ts";
import { namedServer, type ServerFlags, serverFor } from "../../platform/server.ts";
import { openSession, type Session } from "../../platform/session.ts";
import { t } from "../../platform/translator.ts";
import { type GameFlags, typedGame } from "../../ui/command-line.ts";
import { openInput } from "../../ui/input.ts";
import { paletteFor } from "../../ui/palette.ts";
import { styleFor } from "../game/commands.ts";
import { checkReadingFlags } from "../game/start.ts";
import { listToDeal } from "../lists/load.ts";
import { jsonNarrator } from "./json.ts";
import { playInLines } from "./lines.ts";
import { plainNarrator } from "./plain.ts";
import { playOnScreen } from "./screen.ts";
import { seatFiles } from "./seats.ts";
import { saveCsv } from "./slash-commands.ts";

interface RoomFlags extends GameFlags, ServerFlags {
  csv?: string;
  rounds?: string;
  seconds?: string;
  together?: boolean;
  coach?: boolean;
  watch?: boolean;
}

const WRONG_USAGE: readonly RoomProblem["reason"][] = [
  "bad-option",
  "bad-name",
  "bad-rounds",
  "bad-seconds",
  "guessable",
  "evil-race",
  "coach-together",
  "one-word",
];

function errorOf(problem: RoomProblem): CommandError {
  const message = describeProblem(t, problem);
  return WRONG_USAGE.includes(problem.reason)
    ? new CommandError("bad-option", message, STATUS.usage)
    : new CommandError(problem.reason, message);
}

/** Better said before a class has played than after. */
function checkCsvPath({ csv: path }: RoomFlags): void {
  if (path === undefined) return;
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    const message = t.terminalErrors.transfer.unwritable({ path, cause: causeOf(error) });
    throw new CommandError("cannot-save", message);
  }
}

type Enter = (controller: RoomController) => Promise<RoomProblem | undefined>;

async function playRoom(flags: RoomFlags, session: Session, enter: Enter): Promise<void> {
  checkCsvPath(flags);
  const style = styleFor(flags);
  const controller = new RoomController({ ...session, seats: seatFiles });
  const [input, palette] = [openInput(), paletteFor(flags)];
  let unwritten: string | undefined;
  controller.subscribe((event) => {
    const { room } = controller.state;
    // After every round, so that an interruption loses nothing.
    if (event?.kind === "ended" && room && flags.csv) unwritten = saveCsv(room, flags.csv);
  });
  process.on("SIGINT", () => void controller.close().then(() => process.exit(STATUS.interrupted)));
  try {
    if (style === "screen") {
      if (!(await enter(controller))) await playOnScreen(controller, session, input, palette);
    } else {
      const narrator =
        style === "json" ? jsonNarrator() : plainNarrator(controller, palette, input.isTerminal);
      await playInLines(controller, () => enter(controller), input, narrator);
    }
    const { status, problem } = controller.state;
    if (status === "out" && problem) throw errorOf(problem);
    if (unwritten) throw new CommandError("cannot-save", unwritten);
  } finally {
    await controller.close();
    session.close();
    input.close();
  }
}

/** Anything but digits is left for the room's rules to refuse. */
const numberOf = (typed?: string) =>
  typed === undefined ? typed : /^\d+$/.test(typed.trim()) ? Number(typed) : Number.NaN;

/** The name of `--as`, or else the one that a player at a terminal types. */
async function nameFor({ as, json }: RoomFlags): Promise<string> {
  const input = openInput();
  const canAsk = input.isTerminal && process.stdout.isTTY && !json;
  const name = as ?? (canAsk ? await input.ask(`${terminalRoomsText(t).askName()} `) : undefined);
  if (name === undefined) throw wrongUsage(terminalRoomsText(t).needsName());
  return name;
}

export async function runHost(named: string | undefined, flags: RoomFlags): Promise<void> {
  const { together, coach, watch } = flags;
  const game = named === undefined ? GAMES[0] : typedGame(named);
  const session = openSession(flags.offline, "once");
  const [rounds, seconds] = [numberOf(flags.rounds), numberOf(flags.seconds)];
  const options = { ...flags, words: undefined as string | undefined };
  const request = { game, options, rounds, seconds, together, coach };
  // Wrong usage is reported before a file is read.
  const planned = await planFor(request, session);
  if (!planned.ok) throw errorOf(planned);
  checkReadingFlags(flags);
  const server = serverFor(flags);
  const name = await nameFor(flags);
  if ((flags.words ?? flags.list) !== undefined) {
    const { id, notices } = await listToDeal(
      flags,
      checkRequest(request, session).rules,
      session.archive,
    );
    options.words = id;
    for (const notice of notices) warn(notice);
  }
  return playRoom(flags, session, (controller) =>
    controller.host({ ...request, server, name, watch }),
  );
}

export async function runJoin(typed: string, flags: RoomFlags): Promise<void> {
  const invitation = readInvitation(typed);
  if (!invitation) throw wrongUsage(terminalRoomsText(t).notARoom({ text: quoted(typed) }));
  const { code } = invitation;
  // The code alone takes a seat again, however its server was named.
  const seat = savedSeats(seatFiles, new Date()).find((one) => one.code === code);
  const known = invitation.server ?? seat?.servers[0];
  if (!(flags.server ?? known ?? namedServer())) throw wrongUsage(terminalRoomsText(t).needsLink());
  const server = serverFor(flags, known);
  const name = seat ? flags.as : await nameFor(flags);
  return playRoom(flags, openSession(flags.offline, "once"), async (controller) => {
    const problem = await controller.join({ server, code, name });
    if (problem?.reason === "no-seat") throw wrongUsage(terminalRoomsText(t).needsName());
    return problem;
  });
}
