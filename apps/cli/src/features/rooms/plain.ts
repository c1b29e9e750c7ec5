/** A room in plain lines, for a screen reader or a pipe. */
import type { View } from "@wordie/core";
import { describeEnd, describeNote, listed, roomsText } from "@wordie/messages";
import { terminalRoomsText } from "@wordie/messages/terminal";
import {
  describeClocks,
  describeEvent,
  describeRound,
  describeSettings,
  describeWait,
  type InRoom,
  nameOfPlayer,
  notesOf,
  type RoomController,
  revealOf,
} from "@wordie/play/rooms";
import { t } from "../../platform/translator.ts";
import type { Palette } from "../../ui/palette.ts";
import { lineWidth, print } from "../../ui/print.ts";
import { refusalLine } from "../game/lines/play.ts";
import { transcriptOf } from "../game/lines/transcripts.ts";
import type { Narrator } from "./lines.ts";
import { closingLines, labelOf, revealLines, standingLines } from "./report.ts";
import { commandsFor } from "./slash-commands.ts";

/** With more, every rival's every guess would bury the player's own. */
const MOST_FOLLOWED = 8;
/** How long the command's end waits for a large class to be graded. */
const GRADING_MILLISECONDS = 5000;

function say(...lines: (string | false | undefined)[]): void {
  const said = lines.flatMap((line) => line || []);
  if (said.length > 0) print(...said);
}

export function plainNarrator(
  controller: RoomController,
  palette: Palette,
  isTerminal: boolean,
): Narrator {
  const text = terminalRoomsText(t);
  let grading = Promise.resolve();
  const commands = (room: InRoom) => text.commands({ commands: commandsFor(room).join(", ") });
  const next = (room: InRoom) =>
    room.isHost && room.phase !== "final" ? commands(room) : describeWait(t, room);
  /** On a line of its own, since news may come before the answer. */
  const prompt = (room: InRoom, view: View) =>
    room.plays && view.status === "playing" ? transcriptOf(view.rules).prompt(view) : [];

  function welcome(room: InRoom): void {
    const names = listed(
      t,
      room.players.map((player) => labelOf(player, room)),
    );
    say(
      text.heading({ code: room.code }),
      room.link,
      room.isLocal && roomsText(t).localOnly(),
      describeSettings(t, room.settings).join(", "),
      text.present({ names }),
      room.phase === "lobby" && next(room),
    );
  }

  return {
    start(room, round, view) {
      const { length } = round;
      print("");
      say(
        describeRound(t, round.number, room.settings),
        view.kind === "hangman" ? t.terminal.lines.hangmanSoFar(view) : text.letters({ length }),
        ...notesOf(round).map((note) => describeNote(t, note)),
        ...describeClocks(t, room, controller.now()),
        describeWait(t, room),
        isTerminal && room.plays && text.howTo({ together: room.settings.together }),
        ...(view.guesses.length === 0 ? prompt(room, view) : []),
      );
    },
    guess(room, view, turn) {
      if (turn < view.guesses.length - 1) return;
      const isWaiting = view.status !== "playing" && room.round && !room.settings.together;
      const played =
        room.settings.together && text.played({ guess: view.guesses.at(-1)?.toUpperCase() ?? "" });
      say(played, ...transcriptOf(view.rules).reply(view, palette), ...prompt(room, view));
      if (isWaiting) say(describeWait(t, room));
    },
    end(room, result, view) {
      const isLast = result.number === room.settings.rounds;
      const width = lineWidth();
      say(view ? describeEnd(t, view) : describeEvent(t, { kind: "ended", result }, room));
      if (!room.settings.together) {
        print("", ...revealLines(room, result, undefined, palette, width));
        if (room.settings.rounds > 1) print("", ...standingLines(room, result.number, palette));
      }
      if (isLast) print("", ...closingLines(room, palette, width));
      else if (!room.round) say(next(room));
      grading = controller.grade(result).then(() => {
        const graded = revealOf(room, result).flatMap(({ player, game }) => {
          const grade = controller.state.skills[game.id];
          return typeof grade === "number" ? { name: nameOfPlayer(t, player), grade } : [];
        });
        const grades = room.settings.together
          ? graded.slice(0, 1).map(({ grade }) => grade)
          : graded.map(({ name, grade }) => `${name} ${grade}`);
        say(grades.length > 0 && text.skills({ grades: grades.join(", ") }));
      });
    },
    tell(room, event) {
      if (event.kind === "entered") return welcome(room);
      const isCrowd = (room.round?.progress.length ?? 0) > MOST_FOLLOWED;
      if (event.kind === "rival" && event.status === "playing" && isCrowd) return;
      say(describeEvent(t, event, room));
      if (event.kind === "host" && room.isHost) say(commands(room));
    },
    refuseGuess: ({ refusal }, view) =>
      print(transcriptOf(view.rules).refusal(view, refusalLine(refusal))),
    remark: ({ message }) => print(message),
    finish: () =>
      new Promise((resolve) => {
        const timer = setTimeout(resolve, GRADING_MILLISECONDS);
        void grading.then(resolve).finally(() => clearTimeout(timer));
      }),
  };
}
