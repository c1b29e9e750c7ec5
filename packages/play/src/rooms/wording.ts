/** The sentences that both apps say of a room. */
import {
  PROTOCOL,
  ROOM_LIMITS,
  type RoomPlayer,
  type RoomSettings,
  type Standing,
} from "@wordie/core/rooms";
import {
  decimal,
  describeRules,
  listed,
  nameOfGame,
  racesText,
  roomsText,
  scoreOf,
  type Translator,
} from "@wordie/messages";
import type { WordScore } from "../challenges/score-table.ts";
import type { RoomProblem } from "./connection.ts";
import type { InRoom, RoomControllerEvent } from "./controller.ts";
import { type Revealed, type Skills, wordOf } from "./results.ts";

export function describeProblem(t: Translator, problem: RoomProblem): string {
  const { refused } = roomsText(t);
  if ("coded" in problem) return t.say(problem.coded);
  switch (problem.reason) {
    case "other-version":
      return refused[problem.protocol > PROTOCOL ? "newer" : "older"]();
    case "unreachable":
      return refused.unreachable(problem);
    case "bad-rounds":
      return refused["bad-rounds"](ROOM_LIMITS.rounds);
    case "bad-seconds":
      return refused["bad-seconds"](ROOM_LIMITS.seconds);
    case "bad-name":
      return refused["bad-name"]({ most: ROOM_LIMITS.nameLength });
    case "full":
      return refused.full({ most: ROOM_LIMITS.players });
    default:
      return refused[problem.reason]();
  }
}

/** The coach's is in the reader's language. */
export function nameOfPlayer(t: Translator, { name, role }: RoomPlayer): string {
  return role === "coach" ? racesText(t).coach() : name;
}

/** What goes beside a name, such as `["host", "chose the words"]`. */
export function tagsOf(t: Translator, player: RoomPlayer, { host }: InRoom): string[] {
  const { tag } = roomsText(t);
  const role = player.role === "presenter" ? tag.presenter() : player.seat === host && tag.host();
  const chose = player.choseWords && player.role === "player" && tag.choseWords();
  const gone = player.left ? tag.left() : player.away && tag.away();
  return [role, chose, gone].flatMap((text) => text || []);
}

/** Such as `["Wordie", "race", "3 rounds", "60 s a round", "5 letters", "5 turns"]`. */
export function describeSettings(t: Translator, settings: RoomSettings): string[] {
  const { rules, rounds, seconds, together, words } = settings;
  const text = roomsText(t).settings;
  // A word of the host's list brings its length with it.
  const sized = describeRules(t, rules).slice(Number(words === "list" && "length" in rules));
  return [
    nameOfGame(t, rules.game),
    text.mode({ together }),
    text.rounds({ rounds }),
    ...(seconds === null ? [] : [text.seconds({ seconds })]),
    ...sized,
  ];
}

export function describeRound(t: Translator, number: number, { rounds }: RoomSettings): string {
  return roomsText(t).round({ number, rounds });
}

/** What this member is waiting for, unless it is their own move. */
export function describeWait(t: Translator, room: InRoom): string | undefined {
  const { wait } = roomsText(t);
  const { round, players, me } = room;
  if (room.closed) return roomsText(t).refused.closed();
  if (!round) {
    const host = players.find(({ seat }) => seat === room.host)?.name ?? "";
    return room.isHost || room.phase === "final" ? undefined : wait.host({ name: host });
  }
  if (!room.plays)
    return me.role === "presenter"
      ? undefined
      : wait.late({ last: round.number === room.settings.rounds });
  const status = round.progress.find(({ seat }) => seat === me.seat)?.status;
  const count = round.progress.filter((one) => one.status === "playing").length;
  return status === "playing" ? undefined : wait.others({ won: status === "won", count });
}

/** Whole seconds from `now`, which is the controller's, to a time of the server's. */
export const secondsUntil = (at: number, now: number) => Math.max(0, Math.ceil((at - now) / 1000));

/** A wait for idle players is news only once it is nearly up. */
const IDLE_WARNING_SECONDS = 30;

/** When the round's clock runs out, if it has one. A wait for idle players may end it sooner. */
export function clockEndOf({ round, settings: { seconds } }: InRoom): number | undefined {
  return round && seconds !== null ? round.startedAt + seconds * 1000 : undefined;
}

export function describeIdleWait(t: Translator, { round }: InRoom, now: number) {
  const seconds = round?.deadline?.why === "idle" ? secondsUntil(round.deadline.at, now) : Infinity;
  return seconds <= IDLE_WARNING_SECONDS ? roomsText(t).clock.idle({ seconds }) : undefined;
}

/** The countdowns that are running. Draw them again every second. */
export function describeClocks(t: Translator, room: InRoom, now: number): string[] {
  const { clock } = roomsText(t);
  const [endsAt, closesAt] = [clockEndOf(room), room.round?.ballot.closesAt];
  return [
    describeIdleWait(t, room, now) ??
      (endsAt && clock.clock({ seconds: secondsUntil(endsAt, now) })),
    closesAt && clock.vote({ seconds: secondsUntil(closesAt, now) }),
  ].flatMap((text) => text || []);
}

function describeRival(
  t: Translator,
  event: Extract<RoomControllerEvent, { kind: "rival" }>,
): string {
  const [name, marks] = [nameOfPlayer(t, event.player), event.marks?.join("") ?? ""];
  const count = (mark: string) => marks.split(mark).length - 1;
  const race = racesText(t);
  if (event.status !== "playing")
    return roomsText(t).event.finished({ name, won: event.status === "won" });
  if (marks.length === 1) return race.letter({ name, hit: marks === "G" });
  return race.row({ name, placed: count("G"), elsewhere: count("Y") });
}

/** A sentence for a line of news or a screen reader. Not every event has one. */
export function describeEvent(
  t: Translator,
  event: RoomControllerEvent,
  room: InRoom | undefined,
): string | undefined {
  const text = roomsText(t).event;
  const names = (players: RoomPlayer[]) => ({
    names: listed(
      t,
      players.map((player) => nameOfPlayer(t, player)),
    ),
    count: players.length,
  });
  switch (event.kind) {
    case "players": {
      const { joined, gone } = event;
      const both = [
        joined.length > 0 && text.joined(names(joined)),
        gone.length > 0 && text.gone(names(gone)),
      ];
      return both.filter(Boolean).join(" ");
    }
    case "host":
      return text.host({ name: event.player.name, own: event.player.seat === room?.me.seat });
    case "locked":
      return text.locked(event);
    case "started":
      return room && describeRound(t, event.round.number, room.settings);
    case "rival":
      return describeRival(t, event);
    case "voted":
      return text.voted({
        name: event.player.name,
        guess: event.guess.toUpperCase(),
        votes: event.votes,
      });
    case "ended":
      return text.ended({
        word: wordOf(event.result).toUpperCase(),
        count: event.result.game.secrets.length,
      });
    case "rematch":
    case "offline":
    case "online":
      return text[event.kind]();
    case "closed":
      return roomsText(t).refused.closed();
    case "refused":
    case "out":
      return event.problem && describeProblem(t, event.problem);
    default:
      return undefined;
  }
}

export const describePoints = (t: Translator, { points }: Pick<Standing, "points">) =>
  roomsText(t).points({ points });

/** Such as `["3/5", "42 s", "2 points", "skill 87"]`. The last comes once it is known. */
export function describeFinish(t: Translator, finish: Revealed, skills: Skills): string[] {
  const grade = skills[finish.game.id];
  return [
    scoreOf(t, finish.view),
    roomsText(t).time({ seconds: Math.round(finish.time / 1000) }),
    describePoints(t, finish),
    ...(typeof grade === "number" ? [roomsText(t).skill({ grade })] : []),
  ];
}

/** Who won, once the last round is over. */
export function describeWinners(t: Translator, room: InRoom): string {
  const { standings, players, settings, results } = room;
  if (settings.together) {
    const won = results.filter(({ finishes }) => finishes[0]?.won).length;
    return roomsText(t).wonTogether({ won, rounds: results.length });
  }
  const first = standings.filter(({ rank, points }) => rank === 1 && points > 0);
  const winners = players.filter(({ seat }) => first.some((one) => one.seat === seat));
  const names = winners.map((player) => nameOfPlayer(t, player));
  return roomsText(t).winners({
    names: names.length > 0 ? listed(t, names) : "",
    count: names.length,
  });
}

/** Such as "12 of 25 found it, in 3.8 guesses on average". */
export function describeWordScore(
  t: Translator,
  { played, won, turns }: WordScore,
  { rules }: RoomSettings,
): string {
  const mean = decimal(t, turns ?? 0, 1);
  return roomsText(t).byWord({ played, won, mean, misses: "guesses" in rules });
}
