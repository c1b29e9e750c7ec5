/** The sentences that the site both draws and says aloud. */
import type { Ballot, RoundView } from "@wordie/core/rooms";
import { siteRoomsText } from "@wordie/messages/site";
import { describePoints, type InRoom } from "@wordie/play/rooms";
import { t } from "../../platform/translator.ts";

type Proposal = Ballot["proposals"][number];

export const playersIn = ({ players }: InRoom) =>
  players.filter(({ role, left }) => role !== "presenter" && !left);

export const countPlayers = (room: InRoom) =>
  siteRoomsText(t).count({ count: playersIn(room).length });

export function describeFinished({ progress }: RoundView): string {
  const finished = progress.filter(({ status }) => status !== "playing").length;
  return siteRoomsText(t).round.finished({ finished, count: progress.length });
}

/** The oldest of those with the most votes. */
export function leaderOf({ proposals }: Ballot): Proposal | undefined {
  const most = Math.max(...proposals.map(({ seats }) => seats.length));
  return proposals.find(({ seats }) => seats.length === most);
}

export const describeProposal = ({ guess, seats }: Proposal) =>
  siteRoomsText(t).vote.proposal({ guess: guess.toUpperCase(), votes: seats.length });

/** Short facts in a line, which breaks only between them. */
export const inLine = (facts: readonly string[]) =>
  facts.map((fact) => fact.replaceAll(" ", "\u00a0")).join("\u00a0· ");

/** Where this member stands in a race, once they have scored. */
export function describePlace({ standings, settings, me }: InRoom): string | undefined {
  const own = settings.together ? undefined : standings.find(({ seat }) => seat === me.seat);
  if (!own?.points) return undefined;
  const place = { rank: own.rank, count: standings.length, points: describePoints(t, own) };
  return siteRoomsText(t).reveal.place(place);
}
