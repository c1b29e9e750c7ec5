import { hash } from "@wordie/core";
import { type PlayedGame, positionBefore } from "@wordie/core/coach";
import { coded, inputError, type Translator } from "@wordie/messages";
import { isExact } from "../insights/exact.ts";
import type { InsightsPlatform } from "../insights/platform.ts";
import type { Subject } from "../review/subject.ts";
import { type Drill, drillOf } from "./drill.ts";

const guessesIn = ({ moves }: PlayedGame) =>
  moves.flatMap((move) => ("guess" in move ? move.guess : []));

/** "Try that turn again": a drill from a reviewed game. The turn is from 1, as it was typed. */
export async function drillAgain(
  t: Translator,
  platform: InsightsPlatform,
  subject: Subject,
  typed: string,
): Promise<Drill> {
  const { game } = subject;
  const [{ rules }, guesses, [secret = ""]] = [game, guessesIn(game), game.secrets];
  if (!isExact(rules)) throw inputError("bad-option", coded("practice.notExact"));
  const turn = /^\d+$/.test(typed.trim()) ? Number(typed) : 0;
  const played = guesses[turn - 1];
  if (turn < 2 || played === undefined) {
    throw inputError("bad-option", coded("practice.noSuchTurn", { last: guesses.length }));
  }
  const position = positionBefore(turn, { rules, letters: { guesses, secret } });
  const from = idOf(game);
  const origin = { kind: "again", played } as const;
  return drillOf(t, platform, {
    ...position,
    origin,
    from,
    secret,
    lists: await subject.loadLists(),
  }) as Drill;
}

/** A game that was typed in or linked to has no record, but is the player's own all the same. */
function idOf(game: PlayedGame & { id?: string }): string {
  if (game.id) return game.id;
  return `review-${hash([...game.secrets, ...guessesIn(game)].join()).toString(36)}`;
}
