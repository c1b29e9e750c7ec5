/** What a player sends on when a game or a set is over. */
import { type Game, readChallenge, writeChallenge } from "@wordie/core";
import { checkedName, type LastRace, senderOf } from "@wordie/core/internal";
import { contestsText, nameOfGame } from "@wordie/messages";
import { checked } from "../models/checked.ts";
import type { Room } from "../table/room.ts";
import { describeScore, describeScorer, gamesOf, scoreFor } from "./scores.ts";
import type { Player } from "./sets.ts";

export interface ScoreSheet {
  /** For a person to read. It gives no word away. */
  text: string;
  /** The code that opens as this sheet, and the one that lets a friend race it. */
  sheet: { value?: string | undefined; problem?: string | undefined };
  race: ScoreSheet["sheet"];
  /** The set with nobody's results. */
  bare: string;
}

/** The player's games of a set, to be signed with any name or none. */
export async function scoreSheetFor(
  code: string,
  room: Room,
  { player, last }: { player?: Player | undefined; last?: LastRace | undefined } = {},
): Promise<(name?: string) => ScoreSheet> {
  const challenge = readChallenge(code);
  const { own } = await gamesOf(challenge, code, room, player);
  const unplayed = own.indexOf(undefined);
  const games = own.slice(0, unplayed < 0 ? own.length : unplayed) as Game[];
  const scores = own.map((_, i) => (games[i] ? scoreFor(games[i]) : null));
  const won = scores.filter((score) => score?.won).length;
  const hints = scores.reduce((sum, score) => sum + (score?.hints ?? 0), 0);
  // Whoever reads a sheet has the clues already, and they are most of a code's length.
  const more = challenge.more?.map((round) => ({ ...round, clue: undefined }));
  const bare = writeChallenge({ ...challenge, sender: undefined });
  const unclued = { ...challenge, clue: undefined, more, sheet: true } as const;
  return (name) => {
    const sender = senderOf(games, checked(() => checkedName(name)).value);
    const signed = sender?.name ?? contestsText.scores.me();
    const lines = [
      challenge.title ?? nameOfGame(challenge.rules.game),
      describeScorer({ name: signed, isOwn: true, scores, won, hints, points: 0 }),
      ...scores.map((score, i) =>
        contestsText.scores.line({ number: i + 1, score: describeScore(score) }),
      ),
    ];
    return {
      bare,
      text: lines.join("\n"),
      sheet: checked(() => writeChallenge({ ...unclued, sender })),
      race: checked(() => writeChallenge({ ...challenge, sender: { ...sender, last } })),
    };
  };
}
