/** Opening a challenge's games in order. A set's progress is nothing but its saved games. */

import {
  type Challenge,
  type Coded,
  deal,
  type Game,
  readChallenge,
  writeChallenge,
  writeGame,
} from "@wordie/core";
import {
  checkedName,
  codeIn,
  isSameSet,
  originOf,
  type Round,
  roundKeysOf,
  roundsOf,
  setIdOf,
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

/** The code that a lone challenge came in, which its record does not keep. */
export function codeBehind({ rules, secrets, written, source }: Game): string {
  const { clue, rival }: Partial<Round["source"]> = source.kind === "challenge" ? source : {};
  const hints = rival?.hints ? [rival.hints] : undefined;
  const sender = rival && { ...rival, guesses: [rival.guesses], hints };
  return writeChallenge({ rules, secrets, written, clue, sender });
}

export function playerOf(game: Pick<Game, "source">) {
  return { number: setOf(game)?.player ?? 1, name: setOf(game)?.name };
}

function dealRound(round: Round, { shelf, random, clock }: Platform): Promise<Game> {
  return deal(round, { shelf, random, now: clock() });
}

export const isSheet = (text: string) => unlessRefused(() => readChallenge(text))?.sheet === true;

function playable(code: string): Challenge {
  const challenge = readChallenge(code);
  if (challenge.sheet) throw inputError("bad-challenge", coded("common.sheetIsNoGame"));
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

/** One player's games of a set, on this device. */
interface PlayerSheet {
  number: number;
  name?: string | undefined;
  games: Game[];
}

/** Everyone who has played a set here, with whoever played last at the end. */
export async function sheetsOn(code: string, platform: Platform): Promise<PlayerSheet[]> {
  const challenge = readChallenge(code);
  const [rounds, placeOf] = [roundsOf(challenge, code), placeFinder(challenge)];
  const stored = rounds[0]?.source.set ? await gamesOn(rounds, platform) : [];
  const sheets = new Map<number, PlayerSheet>();
  for (const game of stored.filter((one) => placeOf(one) >= 0)) {
    const { number, name } = playerOf(game);
    const { name: signed, games = [] } = sheets.get(number) ?? {};
    sheets.delete(number);
    sheets.set(number, { number, name: signed ?? name, games: [...games, game] });
  }
  return [...sheets.values()];
}

/** A name finds the games played under it. A new name takes over only an unsigned, unfinished set. */
function chooseSheet(asked: SetPlayer, sheets: readonly PlayerSheet[], count: number): PlayerSheet {
  const name = checkedName(asked.name);
  if (typeof asked.number === "number") {
    const sheet = sheets.find(({ number }) => number === asked.number);
    return { number: asked.number, name: sheet?.name ?? name, games: sheet?.games ?? [] };
  }
  const known = name && sheets.findLast((one) => one.name?.toLowerCase() === name.toLowerCase());
  if (known) return known;
  const next = { number: Math.max(0, ...sheets.map(({ number }) => number)) + 1, name, games: [] };
  const last = sheets.at(-1);
  if (asked.number === "new" || !last) return next;
  if (!name) return last;
  return !last.name && last.games.filter(isOver).length < count ? { ...last, name } : next;
}

type Marks = Pick<NonNullable<ReturnType<typeof setOf>>, "name" | "laterCode">;

/** Saves a game of a set with what has been learnt since it was dealt. */
async function mark(game: Game, marks: Marks, { archive }: Platform): Promise<void> {
  const set = setOf(game);
  if (!set || game.source.kind !== "challenge") return;
  const marked = { ...game, source: { ...game.source, set: { ...set, ...marks } } };
  if (writeGame(marked) !== writeGame(game)) await archive.save(marked);
}

/** Puts a name on a player's games of a set, by which they can be found again. */
export async function signSheet(code: string, { number, name }: SetPlayer, platform: Platform) {
  const sheet = (await sheetsOn(code, platform)).find((one) => one.number === number);
  const marks = { name: unlessRefused(() => checkedName(name)) };
  for (const game of sheet?.games ?? []) await mark(game, marks, platform);
}

/** Tells the games that a set may be resumed from which version of it has now been opened. */
async function noteVersion(challenge: Challenge, code: string, platform: Platform) {
  const { summaries } = await platform.archive.catalog();
  const alike = summaries
    .filter(({ game, mode }) => mode === "challenge" && game === challenge.rules.game)
    .sort(byLastMove);
  const last = alike.findLast(({ status }) => status !== "playing");
  for (const { id } of alike.filter((one) => one.status === "playing" || one === last)) {
    const { game } = await platform.archive.load(id);
    const set = game && setOf(game);
    const own = set?.code && unlessRefused(() => readChallenge(set.code as string));
    if (!game || !own || !isSameSet(own, challenge)) continue;
    await mark(game, { laterCode: set.id === setIdOf(challenge) ? undefined : code }, platform);
  }
}

export interface Progress {
  /** The game as it would be dealt now. */
  fresh: Game;
  /** The one that counts for it, if any was begun. */
  begun?: Game | undefined;
  problem?: Coded | undefined;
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
  const sheets = await sheetsOn(code, platform);
  const { number, name, games: own } = chooseSheet(asked, sheets, rounds.length);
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
  const rounds = roundsOf(challenge, code);
  const own = await ownGameOf(rounds[0] as Round, platform);
  if (own) return { code, game: own };
  if (rounds[0]?.source.set) {
    const sheet = chooseSheet(player ?? {}, await sheetsOn(code, platform), rounds.length);
    for (const game of sheet.games) await mark(game, { name: sheet.name }, platform);
    await noteVersion(challenge, code, platform);
  }
  const all = await progressIn(challenge, code, platform, player);
  const [first, last] = [all[0], all.at(-1)] as [Progress, Progress];
  const due = all.find(({ begun }) => !begun || !isOver(begun));
  if (afresh && (!due || all.length === 1)) return { code, game: first.fresh };
  const { fresh, begun, problem } = due ?? last;
  return { code, game: begun ?? fresh, problem };
}
