/** What a screen reader hears in a room: the player's own game at once, and others' in brief. */
import { describeNote, goalOf, speakGuess } from "@wordie/messages";
import { siteRoomsText } from "@wordie/messages/site";
import {
  describeEvent,
  describeWinners,
  type InRoom,
  notesOf,
  type RoomController,
  type RoomControllerEvent,
} from "@wordie/play/rooms";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { refusalText } from "../game/events.ts";
import {
  countPlayers,
  describeFinished,
  describePlace,
  describeProposal,
  leaderOf,
} from "./wording.ts";

/** What others do is gathered for this long. More than a couple of deeds are summed up. */
const GATHER = { milliseconds: 2500, deeds: 2 };

/** With more players than this, a rival's single guess is no news. */
const FEW = 3;

function summaryOf(room: InRoom): string {
  const { round, settings } = room;
  if (!round) return countPlayers(room);
  const leader = leaderOf(round.ballot);
  if (!settings.together) return describeFinished(round);
  return leader ? siteRoomsText(t).vote.leader({ proposal: describeProposal(leader) }) : "";
}

/** What follows an event's own sentence. */
function detailsOf(event: RoomControllerEvent, room: InRoom): string[] {
  if (event.kind === "started") {
    const { round } = event;
    return [goalOf(t, round.rules), ...notesOf(round).map((note) => describeNote(t, note))];
  }
  if (event.kind !== "ended") return [];
  const winners = room.phase === "final" && describeWinners(t, room);
  return [describePlace(room), winners].flatMap((line) => line || []);
}

/** Returns a way to stop. */
export function narrate(controller: RoomController): () => void {
  let gathered: string[] = [];
  let deeds = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let summary = "";

  function forget() {
    clearTimeout(timer);
    [gathered, deeds, timer] = [[], 0, undefined];
  }

  function flush() {
    const { room } = controller.state;
    if (deeds <= GATHER.deeds) announce(gathered.join(" "));
    else if (room && summaryOf(room) !== summary) {
      summary = summaryOf(room);
      if (summary) announce(summary);
    }
    forget();
  }

  const stopRoom = controller.subscribe((event) => {
    const { room } = controller.state;
    // A refusal is shown as an alert, which is read by itself.
    if (!event || !room || event.kind === "refused") return;
    const sentence = describeEvent(t, event, room);
    if (!sentence) return;
    if (event.kind === "players" || event.kind === "rival" || event.kind === "voted") {
      const isCrowd = (room.round?.progress.length ?? 0) > FEW;
      if (event.kind === "rival" && event.status === "playing" && isCrowd) return;
      gathered.push(sentence);
      // One event may name a whole class.
      deeds += event.kind === "players" ? event.joined.length + event.gone.length : 1;
      timer ??= setTimeout(flush, GATHER.milliseconds);
      return;
    }
    if (event.kind === "started" || event.kind === "ended") forget();
    const lines = [sentence, ...detailsOf(event, room)];
    announce(lines.map((line) => (/[.!?]$/.test(line) ? line : `${line}.`)).join(" "));
  });

  const stopGame = controller.game.subscribe((event) => {
    const view = controller.game.state.game?.view;
    if (event?.kind === "refused") announce(refusalText(event.refusal));
    if (event?.kind !== "guessed" || !view) return;
    // The votes for a turn that has been played are no longer news.
    if (controller.state.room?.settings.together) forget();
    announce(speakGuess(t, view));
  });

  return () => {
    stopRoom();
    stopGame();
    forget();
  };
}
