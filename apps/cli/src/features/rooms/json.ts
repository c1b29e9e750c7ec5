/** A room's events, one object to a line. */
import { presetOf } from "@wordie/core/rules";
import { describeNote } from "@wordie/messages";
import { describeEvent, type InRoom, notesOf, revealOf, standingsAfter } from "@wordie/play/rooms";
import { warn } from "../../platform/errors.ts";
import { t } from "../../platform/translator.ts";
import { printJson } from "../../ui/print.ts";
import { endEvent, eventOf, guessEvent, startEvent } from "../game/lines/json.ts";
import type { Narrator } from "./lines.ts";

function roomEvent({ code, link, players, host }: InRoom): object {
  const playing = players.filter(({ role, left }) => role !== "presenter" && !left);
  return {
    event: "room",
    code,
    link,
    players: playing.map(({ name }) => name),
    host: players.find(({ seat }) => seat === host)?.name ?? null,
    choseWords: players.find(({ choseWords }) => choseWords)?.name ?? null,
  };
}

function printStandings(room: InRoom, rounds: number, final: boolean): void {
  const players = standingsAfter(room, rounds).map(({ name, rank, points }) => ({
    name,
    rank,
    points,
  }));
  printJson({ event: "standings", players, final });
}

export const jsonNarrator = (): Narrator => ({
  start({ settings, plays, me }, round, view, isResumed) {
    const { rules, clue, number } = round;
    const place = { round: number, rounds: settings.rounds, seconds: settings.seconds };
    for (const note of notesOf(round)) warn(describeNote(t, note));
    // A program takes `start` as its cue to guess.
    if (!plays && me.role === "player") return printJson({ event: "watching", ...place });
    printJson({
      ...startEvent({ source: { kind: "room" }, rules, clue, view, begun: isResumed }),
      ...place,
    });
  },
  guess: (_room, view, turn) => printJson(guessEvent(view, turn)),
  end(room, result, view) {
    const { secrets, written = secrets } = result.game;
    const players = revealOf(room, result).map(
      ({ player: { name }, view: { status, guesses }, points }) => {
        return { name, result: status, guesses, points };
      },
    );
    const own = view
      ? endEvent(view)
      : { event: "end", result: null, secrets: written, guesses: 0 };
    printJson({ ...own, players });
    printStandings(room, result.number, result.number === room.settings.rounds);
  },
  tell(room, event) {
    switch (event.kind) {
      case "entered":
      case "players":
      case "host":
        return printJson(roomEvent(room));
      case "locked":
        return printJson({ event: "locked", locked: event.locked });
      case "rival": {
        const { player, marks } = event;
        const isLetter = presetOf(room.settings.rules.game).kind === "hangman";
        const shown = isLetter ? { hit: marks?.[0] === "G" } : { marks };
        return marks && printJson({ event: "rival", name: player.name, ...shown });
      }
      case "voted":
        return printJson({
          event: "vote",
          name: event.player.name,
          guess: event.guess,
          votes: event.votes,
        });
      case "closed":
        warn(describeEvent(t, event, room) ?? "");
        return printStandings(room, room.results.length, true);
      case "offline":
      case "online":
        return warn(describeEvent(t, event, room) ?? "");
    }
  },
  refuseGuess: (event, view) => printJson(eventOf(event, view) as object),
  remark: ({ reason, message }, guess) =>
    reason ? printJson({ event: "refused", guess, reason, message }) : warn(message),
});
