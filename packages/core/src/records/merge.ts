import { groupsOf } from "../group-by.ts";
import { hash } from "../hash.ts";
import type { Game } from "../rules/game.ts";
import { statusOf } from "../rules/play.ts";
import { BRANCH, dealOf, writeGame } from "./record.ts";
import { byLastMove, byStart } from "./summary.ts";

const isFinished = (game: Game) => statusOf(game) !== "playing";

/** Of two copies of a game: the finished one, then the longer, then by text. */
export function betterCopy(a: Game, b: Game): Game {
  const lead = Number(isFinished(a)) - Number(isFinished(b)) || a.moves.length - b.moves.length;
  if (lead !== 0) return lead > 0 ? a : b;
  return writeGame(a) <= writeGame(b) ? a : b;
}

/** A set may be signed or corrected after its game was saved, which is still the same game. */
function sourceAsDealt({ source }: Game): Game["source"] {
  if (source.kind !== "challenge" || !source.set) return source;
  return { ...source, set: { ...source.set, name: undefined, laterCode: undefined } };
}

/** Whether `next` only adds moves to what is stored, so that saving it loses nobody's move. */
export function continues(next: Game, stored: Game): boolean {
  const shared = {
    ...next,
    source: sourceAsDealt(next),
    moves: next.moves.slice(0, stored.moves.length),
  };
  // A move may change the time and the evil host's stand-in, and nothing else.
  const { playedAt, secrets, written } = stored;
  const { written: _own, ...rest } = shared;
  return (
    writeGame({ ...rest, playedAt, secrets, ...(written && { written }) }) ===
    writeGame({ ...stored, source: sourceAsDealt(stored) })
  );
}

const follows = (next: Game, earlier: Game) => continues({ ...next, id: earlier.id }, earlier);

/** Named by its moves up to the one where it parted, so that playing on does not rename it. */
function branchOf(game: Game, others: readonly Game[]): Game {
  const upTo = (end: number) => ({ ...game, moves: game.moves.slice(0, end + 1) });
  const parted = game.moves.findIndex((_, i) => !others.some((other) => follows(other, upTo(i))));
  const { startedAt, source, rules, moves } = JSON.parse(
    writeGame({ ...upTo(parted), source: sourceAsDealt(game) }),
  );
  const name = hash(JSON.stringify([startedAt, source, rules, moves])).toString(36);
  return { ...game, id: dealOf(game.id) + BRANCH + name };
}

/**
 * What to store so that a game joins the other copies of its deal: nothing if one has all of its
 * moves; itself in place of one that it continues; else itself beside them, under an id of its own.
 */
export function joined(game: Game, copies: readonly Game[]): Game | undefined {
  const earlier = copies.find((copy) => follows(game, copy));
  if (earlier) {
    const next = { ...game, id: earlier.id };
    return betterCopy(earlier, next) === earlier ? undefined : next;
  }
  if (copies.some((copy) => follows(copy, game))) return undefined;
  return copies.some(({ id }) => id === game.id) ? branchOf(game, copies) : game;
}

function byDeal(games: Iterable<Game>): Game[][] {
  return [...groupsOf([...games], ({ id }) => dealOf(id)).values()];
}

function joinAll(copies: readonly Game[]): Game[] {
  return copies.reduce<Game[]>((kept, copy) => {
    const next = joined(copy, kept);
    return next ? [...kept.filter(({ id }) => id !== next.id), next] : kept;
  }, []);
}

/** Stored copies as games with distinct ids. Of two that parted ways, the earlier keeps its id. */
export function distinctGames(copies: Iterable<Game>): Game[] {
  return byDeal(copies).flatMap(joinAll);
}

/** The first to be finished keeps the deal's id, whichever had it before. */
function renamed(copies: readonly Game[]): Game[] {
  if (copies.length === 1) return copies.map((copy) => ({ ...copy, id: dealOf(copy.id) }));
  const bare = joinAll(copies.map((copy) => ({ ...copy, id: dealOf(copy.id) })));
  const lines = bare.map((line) => ({ ...line, id: dealOf(line.id) }));
  const first = lines.reduce((a, b) => {
    const order = isFinished(a) && isFinished(b) ? byLastMove(a, b) : 0;
    return order === 0 ? betterCopy(a, b) : order < 0 ? a : b;
  });
  const othersOf = (line: Game) => lines.filter((other) => other !== line);
  return lines.map((line) => (line === first ? line : branchOf(line, othersOf(line))));
}

/**
 * Every move of every copy, oldest game first. Copies that parted ways are both kept, one under a
 * new id. Neither order nor repetition changes the result.
 */
export function mergeGames(...collections: Iterable<Game>[]): Game[] {
  const games = collections.flatMap((collection) => [...collection]);
  return byDeal(games).flatMap(renamed).sort(byStart);
}
