/** The addresses and history entries that open a game on the site. */
import {
  continues,
  formatOptions,
  type Game,
  type GameName,
  localDay,
  parseOptions,
  readGame,
  WordieError,
} from "@wordie/core";
import { dealOf, writeRecord } from "@wordie/core/records";
import { isChosen, languageCodeOf, readLastRace } from "@wordie/core/rules";
import { coded, inputError } from "@wordie/messages";
import { codeFor } from "../challenges/sets.ts";
import type { Platform } from "../platform.ts";
import { soundPreferences } from "../settings/settings.ts";
import {
  isPlaying,
  type OpenGame,
  type Opening,
  openGame,
  openRequest,
  openSaved,
  optionsToDeal,
  personal,
  requestLike,
  withNewPreferences,
} from "./open-game.ts";

export type Query = Record<string, string>;

/** Arriving at one game's address. */
export interface Address {
  game: GameName;
  query: Query;
  /** The `snapshot` that this entry of the history last had, in whatever state it is now. */
  kept?: unknown;
  /** Set for a step back or forward, which shows what was kept however old that is. */
  isStep?: boolean;
  /** The ids of the game last played at this same address, and at any address of this game. */
  last?: { here?: string | undefined; anywhere?: string | undefined };
}

/**
 * What follows a page's path to open a code. One of version 1 keeps the address that it has always
 * had. Any other goes in the fragment, which a browser never sends to the host.
 */
export function addressOfCode(code: string): string {
  return `${code.startsWith("1") ? "?" : "#"}challenge=${code}`;
}

/** The shortest query for a game. Today's daily needs none but its language. */
export function queryOf(open: OpenGame, now: Date): Query {
  const [{ game }, code] = [open, codeFor(open)];
  if (isChosen(game.source)) return code ? { challenge: code } : { resume: game.id };
  const { daily, ...options } = optionsToDeal(open);
  return formatOptions(daily === localDay(now) ? options : { daily, ...options });
}

/** The stored copy of a game, if it has moves that this one lacks. */
export async function newerCopy(
  { game, isReplay }: Pick<OpenGame, "game" | "isReplay">,
  { archive }: Platform,
): Promise<Game | undefined> {
  const own = (await archive.load(game.id)).game;
  if (own) return continues(game, own) ? undefined : own;
  const begun = isReplay ? undefined : (await archive.begun(game)).game;
  return begun && dealOf(begun.id) !== dealOf(game.id) ? begun : undefined;
}

/** Whether an address names no puzzle and no option, but perhaps a language. */
const isBare = (query: object) => Object.keys(query).every((name) => name === "language");

/** What `reopen` reads. The game is a record like any that is stored. */
export function snapshotOf(open: OpenGame, draft: string): unknown {
  return { ...open, game: JSON.parse(writeRecord(open.game).text), draft };
}

/** What was on screen; unless it has had its day, and a new daily is due at this address. */
async function reopen(
  { kept, query, isStep }: Address,
  platform: Platform,
): Promise<Opening | undefined> {
  const { game: value, asked, liked, draft, code, rematch } = Object(kept);
  const isReplay = Object(kept).isReplay === true;
  const read = readGame(value);
  if (!read.ok) return undefined;
  const game = (await newerCopy({ game: read.game, isReplay }, platform)) ?? read.game;
  const underWay = isPlaying(game) && game.moves.length > 0;
  const isOld = !underWay && localDay(new Date(game.playedAt)) !== localDay(platform.clock());
  if (isOld && isBare(query) && !isStep) return undefined;
  const typed =
    isPlaying(game) && /^[\p{Ll}_]{0,11}$/u.exec(typeof draft === "string" ? draft : "");
  const open = {
    game,
    isReplay,
    asked: soundPreferences(asked),
    liked: soundPreferences(liked),
  };
  const opened = {
    ...open,
    draft: typed ? typed[0] : "",
    ...(typeof code === "string" && { code }),
    ...(rematch && {
      rematch: {
        name: typeof rematch.name === "string" ? rematch.name : undefined,
        last: readLastRace(rematch.last),
      },
    }),
  };
  return (await withNewPreferences(opened, platform)) ?? opened;
}

async function unfinished(id: string | undefined, platform: Platform): Promise<Game | undefined> {
  const game = id ? (await platform.archive.load(id)).game : undefined;
  return game && isPlaying(game) ? game : undefined;
}

async function openQuery({ game, query, last }: Address, platform: Platform): Promise<Opening> {
  if (query.resume !== undefined) return openSaved(query.resume, platform);
  if (query.again !== undefined) {
    return openRequest(
      await requestLike(await openSaved(query.again, platform), platform),
      platform,
    );
  }
  if (query.word !== undefined) throw inputError("bad-option", coded("common.secretInAddress"));
  const options = parseOptions(query);
  if (isBare(options)) {
    const daily = await openRequest({ game, options: { ...options, daily: true } }, platform);
    const other = isPlaying(daily.game) ? undefined : await unfinished(last?.anywhere, platform);
    const isAlike = other && languageCodeOf(other.rules) === languageCodeOf(daily.game.rules);
    return isAlike ? openGame(other, platform) : daily;
  }
  const begun = await unfinished(last?.here, platform);
  if (begun)
    return { ...openGame(begun, platform, soundPreferences(options)), code: options.challenge };
  const liked = platform.archive.store.preferences(game);
  // A link deals everyone the same words, whatever language they prefer.
  const forDaily = options.daily === true ? liked : { ...liked, language: undefined };
  return openRequest(
    { game, options, preferences: options.daily ? forDaily : personal(liked) },
    platform,
  );
}

/** Today's daily if it is there to be played, else a random game. */
async function openPlayable(game: GameName, platform: Platform): Promise<Opening> {
  const daily = await openRequest({ game, options: { daily: true } }, platform).catch(
    () => undefined,
  );
  if (daily && isPlaying(daily.game)) return daily;
  return openRequest({ game, options: {}, preferences: {} }, platform);
}

/** The game that an address asks for. A bad address gets its reason, and a game all the same. */
export async function openAddress(address: Address, platform: Platform): Promise<Opening> {
  try {
    return (await reopen(address, platform)) ?? (await openQuery(address, platform));
  } catch (error) {
    if (!(error instanceof WordieError)) throw error;
    const { name, message, coded } = error;
    const notice = { kind: "bad-address", error: { name, message, coded } } as const;
    return { ...(await openPlayable(address.game, platform)), notice };
  }
}
