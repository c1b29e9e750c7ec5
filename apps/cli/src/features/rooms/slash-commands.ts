/** The lines that begin with a slash, on the screen and line by line. */
import { writeFileSync } from "node:fs";
import { printable, quoted } from "@wordie/core";
import { isSameName } from "@wordie/core/rooms";
import { terminalRoomsText } from "@wordie/messages/terminal";
import {
  csvOf,
  type InRoom,
  nameOfPlayer,
  type RoomController,
  scoreTableOf,
} from "@wordie/play/rooms";
import { causeOf } from "../../platform/errors.ts";
import { t } from "../../platform/translator.ts";

/** Gives why the file could not be written, if it could not. */
export function saveCsv(room: InRoom, path: string): string | undefined {
  try {
    return void writeFileSync(path, csvOf(t, scoreTableOf(room)));
  } catch (error) {
    return terminalRoomsText(t).csvUnsaved({ path: printable(path), cause: causeOf(error) });
  }
}

/** The commands that are of use to this member now, as they are typed. */
export function commandsFor({ isHost, me, settings, phase, locked, results }: InRoom): string[] {
  const { name, file } = terminalRoomsText(t).placeholder;
  const hosts = [
    { lobby: "/start", between: "/start", playing: "/end", final: "/rematch" }[phase],
    settings.together && phase === "playing" && "/count",
    `/remove ${name()}`,
    locked ? "/unlock" : "/lock",
    me.role === "player" && `/host ${name()}`,
  ];
  return [...(isHost ? hosts : []), results.length > 0 && `/csv ${file()}`, "/leave"].flatMap(
    (text) => text || [],
  );
}

/** What the terminal has to say by itself. A `reason` makes it a refusal. */
export interface Remark {
  message: string;
  reason?: string;
}

/** The room's own refusals come as the controller's events. */
export async function runSlashCommand(
  line: string,
  controller: RoomController,
): Promise<Remark | undefined> {
  const room = controller.state.room as InRoom;
  const [, verb = "", rest = ""] = /^\/(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  const text = terminalRoomsText(t);
  const called = (name: string) =>
    room.players.find(
      (one) => isSameName(name, one.name) || isSameName(name, nameOfPlayer(t, one)),
    );
  // The room refuses one's own seat, and says the same of a name that nobody has.
  const seat = () => (called(rest) ?? room.me).seat;
  const actions = new Map<string, () => Promise<unknown>>([
    ["start", () => controller.start()],
    ["end", () => controller.end()],
    ["count", () => controller.countVotes()],
    ["lock", () => controller.lock(true)],
    ["unlock", () => controller.lock(false)],
    ["remove", () => controller.remove(seat())],
    ["host", () => controller.handOver(seat())],
    ["rematch", () => controller.rematch(rest || undefined)],
    ["leave", () => controller.leave()],
  ]);
  const action = actions.get(verb.toLowerCase());
  if (action) return void (await action());
  if (verb.toLowerCase() === "csv") {
    const path = rest || `wordie-${room.code.replace(/\W/g, "")}.csv`;
    const problem = saveCsv(room, path);
    return problem
      ? { reason: "cannot-save", message: problem }
      : { message: text.csvSaved({ path: printable(path) }) };
  }
  const commands = commandsFor(room).join(", ");
  return {
    reason: "unknown-command",
    message: text.unknownCommand({ text: quoted(line), commands }),
  };
}
