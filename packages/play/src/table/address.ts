import {
  continues,
  formatOptions,
  type Game,
  type GameName,
  localDay,
  readGame,
  WordieError,
} from "@wordie/core";
import { dealOf, isChosen, languageCodeOf, readLastRace, readOptions } from "@wordie/core/internal";
import { describeError, tableText } from "@wordie/messages";
import { soundPreferences } from "../models/preferences.ts";
import {
  addressOf,
  isPlaying,
  type Opened,
  openOrder,
  openSaved,
  orderLike,
  personal,
  type Sitting,
  sitAt,
  withNewPreferences,
} from "./opening.ts";
import type { Room } from "./room.ts";
import { codeOfSitting } from "./state.ts";

export type Query = Record<string, string>;

/** Arriving at one game's address. */
export interface Visit {
  game: GameName;
  query: Query;
  /** The `sitting` that this entry of the history last had, in whatever state it is now. */
  kept?: unknown;
  /** Set for a step back or forward, which shows what was kept however old that is. */
  isStep?: boolean;
  /** The ids of the game last played at this same address, and at any address of this game. */
  last?: { here?: string | undefined; anywhere?: string | undefined };
}

/** The shortest query for a game. Today's daily needs none but its language. */
export function queryOf(sitting: Sitting, now: Date): Query {
  const [{ game }, code] = [sitting, codeOfSitting(sitting)];
  if (isChosen(game.source)) return code ? { challenge: code } : { resume: game.id };
  const { daily, ...options } = addressOf(sitting);
  return formatOptions(daily === localDay(now) ? options : { daily, ...options });
}

/** The stored copy of a game, if it has moves that this one lacks. */
export async function newerCopy(
  { game, isReplay }: Pick<Sitting, "game" | "isReplay">,
  { archive }: Room,
): Promise<Game | undefined> {
  const own = (await archive.load(game.id)).game;
  if (own) return continues(game, own) ? undefined : own;
  const begun = isReplay ? undefined : (await archive.begun(game)).game;
  return begun && dealOf(begun.id) !== dealOf(game.id) ? begun : undefined;
}

/** Whether an address is a game's front door, in some language. */
const isBare = (query: object) => Object.keys(query).every((name) => name === "language");

/** What was on screen; unless it has had its day, and a new daily is due at this address. */
async function reopen({ kept, query, isStep }: Visit, room: Room): Promise<Opened | undefined> {
  const { game: value, asked, liked, draft, code, rematch } = Object(kept);
  const isReplay = Object(kept).isReplay === true;
  const read = readGame(value);
  if (!read.ok) return undefined;
  const game = (await newerCopy({ game: read.game, isReplay }, room)) ?? read.game;
  const underWay = isPlaying(game) && game.moves.length > 0;
  const isOld = !underWay && localDay(new Date(game.playedAt)) !== localDay(room.clock());
  if (isOld && isBare(query) && !isStep) return undefined;
  const typed =
    isPlaying(game) && /^[\p{Ll}_]{0,11}$/u.exec(typeof draft === "string" ? draft : "");
  const sitting = {
    game,
    isReplay,
    asked: soundPreferences(asked),
    liked: soundPreferences(liked),
  };
  const opened = {
    ...sitting,
    draft: typed ? typed[0] : "",
    ...(typeof code === "string" && { code }),
    ...(rematch && {
      rematch: {
        name: typeof rematch.name === "string" ? rematch.name : undefined,
        last: readLastRace(rematch.last),
      },
    }),
  };
  return (await withNewPreferences(opened, room)) ?? opened;
}

async function unfinished(id: string | undefined, room: Room): Promise<Game | undefined> {
  const game = id ? (await room.archive.load(id)).game : undefined;
  return game && isPlaying(game) ? game : undefined;
}

async function openQuery({ game, query, last }: Visit, room: Room): Promise<Opened> {
  if (query.resume !== undefined) return openSaved(query.resume, room);
  if (query.again !== undefined) {
    return openOrder(await orderLike(await openSaved(query.again, room), room), room);
  }
  if (query.word !== undefined) throw new WordieError("bad-option", tableText.secretInAddress());
  const options = readOptions(query);
  if (isBare(options)) {
    const daily = await openOrder({ game, options: { ...options, daily: true } }, room);
    const other = isPlaying(daily.game) ? undefined : await unfinished(last?.anywhere, room);
    const isAlike = other && languageCodeOf(other.rules) === languageCodeOf(daily.game.rules);
    return isAlike ? sitAt(other, room) : daily;
  }
  const begun = await unfinished(last?.here, room);
  if (begun) return { ...sitAt(begun, room, soundPreferences(options)), code: options.challenge };
  const liked = room.archive.store.preferences(game);
  // A link deals everyone the same words, whatever language they prefer.
  const forDaily = options.daily === true ? liked : { ...liked, language: undefined };
  return openOrder(
    { game, options, preferences: options.daily ? forDaily : personal(liked) },
    room,
  );
}

/** Today's daily if it is there to be played, else a random game. */
async function openPlayable(game: GameName, room: Room): Promise<Opened> {
  const daily = await openOrder({ game, options: { daily: true } }, room).catch(() => undefined);
  if (daily && isPlaying(daily.game)) return daily;
  return openOrder({ game, options: {}, preferences: {} }, room);
}

/** The game that an address asks for. A bad address gets its reason, and a game all the same. */
export async function openVisit(visit: Visit, room: Room): Promise<Opened & { strayed?: true }> {
  try {
    return (await reopen(visit, room)) ?? (await openQuery(visit, room));
  } catch (error) {
    if (!(error instanceof WordieError)) throw error;
    const notice = tableText.anotherGame({ problem: describeError(error) });
    return { ...(await openPlayable(visit.game, room)), notice, strayed: true };
  }
}
