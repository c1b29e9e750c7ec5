/** Opening a challenge's games in order. A set's progress is nothing but its saved games. */

import { type Challenge, deal, type Game, readChallenge } from "@wordie/core";
import {
  checkedName,
  codeIn,
  isSameSet,
  originOf,
  type Round,
  roundKeysOf,
  roundsOf,
} from "@wordie/core/deal";
import { byLastMove, countedGames, sharedPuzzleOf } from "@wordie/core/records";
import { statusOf } from "@wordie/core/rules";
import { coded, inputError } from "@wordie/messages";
import { unlessRefused } from "../checked.ts";
import type { Platform } from "../platform.ts";

/** Which of the people who share a device is playing a set. Whoever played it last, unless given. */
export interface SetPlayer {
  /** From 1, in the order that they began. */
  number?: number | "new" | undefined;
  name?: string | undefined;
}

const isOver = (game: Game) => statusOf(game) !== "playing";

export const setOf = ({ source }: Pick<Game, "source">) =>
  source.kind === "challenge" ? source.set : undefined;

/** Whether a game is of a set, and not its last. */
export function hasNext(game: Pick<Game, "source">): boolean {
  const set = setOf(game);
  return set !== undefined && set.number < set.of;
}

/** A game, and the code that it was opened with, if any. */
export interface GameWithCode {
  game: Game;
  code?: string | undefined;
}

export const codeFor = ({ game, code }: GameWithCode) => code ?? setOf(game)?.code;

export function playerOf(game: Pick<Game, "source">) {
  return { number: setOf(game)?.player ?? 1, name: setOf(game)?.name };
}

function dealRound(round: Round, { shelf, random, clock }: Platform): Promise<Game> {
  return deal(round, { shelf, random, now: clock() });
}

function playable(code: string): Challenge {
  const challenge = readChallenge(code);
  if (challenge.sheet) throw inputError("bad-challenge", coded("challenges.sheetIsNoGame"));
  return challenge;
}

/** The games here that count and have the secrets of one of these rounds, the last played last. */
async function gamesOn(rounds: readonly Round[], { archive }: Platform): Promise<Game[]> {
  const wanted = new Set(rounds.map(({ rules, secrets }) => `${rules.game} ${secrets}`));
  const { summaries } = await archive.catalog();
  const found = summaries.filter(({ game, secrets }) => wanted.has(`${game} ${secrets}`));
  const counted = [...countedGames(found).values()].sort(byLastMove);
  const loaded = await Promise.all(counted.map(({ id }) => archive.load(id)));
  return loaded.flatMap(({ game }) => game ?? []);
}

/** Finds where a game stands in a set, from 0, even if it was dealt before the set was corrected. */
function placeFinder(challenge: Challenge): (game: Game) => number {
  const keys = roundKeysOf(challenge);
  const keysByCode = new Map<string, string[]>();
  return (game) => {
    const { code, number = 0 } = setOf(game) ?? {};
    if (!code) return -1;
    if (!keysByCode.has(code)) {
      const own = unlessRefused(() => readChallenge(code));
      keysByCode.set(code, own && isSameSet(own, challenge) ? roundKeysOf(own) : []);
    }
    return keys.indexOf(keysByCode.get(code)?.[number - 1] ?? "");
  };
}

/** A game as the code that it was opened with numbers it. This is for showing, never for saving. */
export function asOpened({ game, code }: GameWithCode): Game {
  const set = setOf(game);
  if (!set || !code || code === set.code || game.source.kind !== "challenge") return game;
  const challenge = unlessRefused(() => readChallenge(code));
  if (!challenge) return game;
  const placed = roundsOf(challenge, code)[placeFinder(challenge)(game)]?.source.set;
  // One word of a set may come back alone, as a race.
  return { ...game, source: { ...game.source, set: placed && { ...set, ...placed } } };
}

/** A name finds the games played under it. A new name takes over only an unsigned, unfinished set. */
function choosePlayer(asked: SetPlayer, games: readonly Game[], count: number) {
  const name = checkedName(asked.name);
  const players = games.map(playerOf);
  const next = { number: Math.max(0, ...players.map(({ number }) => number)) + 1, name };
  if (asked.number === "new") return next;
  if (asked.number) return { number: asked.number, name };
  const last = players.at(-1);
  if (!last) return next;
  if (!name) return last;
  const known = players.findLast((player) => player.name?.toLowerCase() === name.toLowerCase());
  if (known) return known;
  const own = games.filter((game) => playerOf(game).number === last.number);
  const isFree = own.every((game) => !playerOf(game).name) && own.filter(isOver).length < count;
  return isFree ? { ...last, name } : next;
}

export interface Progress {
  /** The game as it would be dealt now. */
  fresh: Game;
  /** The one that counts for it, if any was begun. */
  begun?: Game | undefined;
  problem?: string | undefined;
}

/** How far one player has got with each game of a challenge. */
export async function progressIn(
  challenge: Challenge,
  code: string,
  platform: Platform,
  asked: SetPlayer = {},
): Promise<Progress[]> {
  const rounds = roundsOf(challenge, code);
  const placeOf = placeFinder(challenge);
  const stored = rounds[0]?.source.set ? await gamesOn(rounds, platform) : [];
  const games = stored.filter((game) => placeOf(game) >= 0);
  const { number, name } = choosePlayer(asked, games, rounds.length);
  const own = games.filter((game) => playerOf(game).number === number);
  async function progressOf(round: Round, place: number): Promise<Progress> {
    const played = own.filter((game) => placeOf(game) === place);
    const earlier = played.find(isOver) ?? played[0];
    // A word that was begun before a correction stays the puzzle that it was, and so counts once.
    const set = (earlier && setOf(earlier)) ?? round.source.set;
    const signed = set && { ...set, ...(number > 1 && { player: number }), ...(name && { name }) };
    const source = { ...round.source, ...(signed && { set: signed }) };
    const fresh = await dealRound({ ...round, source }, platform);
    if (earlier) return { fresh, begun: earlier };
    const { game: begun, problem } = await platform.archive.begun(fresh);
    return { fresh, begun, problem };
  }
  return Promise.all(rounds.map(progressOf));
}

/**
 * The player's own game of the puzzle that a race was played on: a daily, a seed, a challenge, or
 * the very game that the link was made from. Sharing a word is not enough, since to be told so would
 * give that word away.
 */
async function ownGameOf(round: Round, platform: Platform): Promise<Game | undefined> {
  const { rival, set } = round.source;
  if (!rival?.origin || set) return undefined;
  const race = sharedPuzzleOf(await dealRound(round, platform));
  const games = (await gamesOn([round], platform)).filter(
    (game) => originOf(game) === rival.origin,
  );
  const own = games.find(isOver) ?? games[0];
  return own && sharedPuzzleOf(own) !== race ? own : undefined;
}

/**
 * The first game of a code that is not yet over, else its last. `afresh` deals a lone game again
 * whatever came before; but a set only once all of it is over, so that it always resumes.
 */
export async function gameDue(
  text: string,
  platform: Platform,
  afresh = false,
  player?: SetPlayer,
) {
  const code = codeIn(text);
  const challenge = playable(code);
  const own = await ownGameOf(roundsOf(challenge, code)[0] as Round, platform);
  if (own) return { code, game: own };
  const all = await progressIn(challenge, code, platform, player);
  const [first, last] = [all[0], all.at(-1)] as [Progress, Progress];
  const due = all.find(({ begun }) => !begun || !isOver(begun));
  if (afresh && (!due || all.length === 1)) return { code, game: first.fresh };
  const { fresh, begun, problem } = due ?? last;
  return { code, game: begun ?? fresh, problem };
}
