import {
  continues,
  deal,
  type Game,
  type GameName,
  localDay,
  type Options,
  parseOptions,
  setUp,
  viewOf,
  WordieError,
} from "@wordie/core";
import { preferences } from "../settings/preferences.ts";
import { type Loaded, loadDaily, loadDealt, loadGame, shelf } from "../store/index.ts";
import { type Query, queryOf } from "./address.ts";
import type { Bookmarks } from "./bookmarks.ts";

export interface Opened {
  game: Game;
  /** The address to show, unless the present one will do. */
  query?: Query;
  /** Set for a game that was on screen before a reload: the letters typed. */
  draft?: string;
  problem?: string;
}

const isPlaying = (game: Game) => viewOf(game).status === "playing";

/** A new game; or, for a daily that was begun, that game. It is saved with its first move. */
export async function openOptions(name: GameName, asked: Options, liked: Options): Promise<Opened> {
  const now = new Date();
  const setup = setUp(name, asked, localDay(now), liked);
  const { source } = setup;
  const query = queryOf(setup, asked, localDay(now));
  const begun: Loaded = source.kind === "daily" ? await loadDaily(name, source.day) : {};
  const dealt = source.kind === "random" ? await loadDealt() : [];
  const game = begun.game ?? (await deal(setup, { shelf, now, dealt }));
  return { game, query, problem: begun.problem };
}

/** The stored copy of a game, if it has moves that this one lacks. */
export async function newerCopy(game: Game): Promise<Game | undefined> {
  const { id, source, rules } = game;
  const saved =
    (await loadGame(id)).game ??
    (source.kind === "daily" ? (await loadDaily(rules.game, source.day)).game : undefined);
  return saved && !continues(game, saved) ? saved : undefined;
}

/** After a reload or Back, what was on screen; unless it has had its day and a new daily is due. */
async function reopen({ tab }: Bookmarks): Promise<Opened | undefined> {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const { search, game: shown, draft } = tab.get();
  if (!shown || search !== location.search || arrival?.type === "navigate") return undefined;
  const game = (await newerCopy(shown)) ?? shown;
  const underWay = isPlaying(game) && game.moves.length > 0;
  if (!underWay && !search && game.day !== localDay(new Date())) return undefined;
  return { game, draft: isPlaying(game) ? draft : "" };
}

async function unfinished(id: string | undefined): Promise<Opened | undefined> {
  const game = id ? (await loadGame(id)).game : undefined;
  return game && isPlaying(game) ? { game } : undefined;
}

async function resume(id: string): Promise<Opened> {
  const { game, problem = "That game is not among those saved in this browser." } =
    await loadGame(id);
  if (game) return { game };
  throw new WordieError("bad-records", problem);
}

async function openAsked(name: GameName, bookmarks: Bookmarks): Promise<Opened> {
  const parameters = Object.fromEntries(new URLSearchParams(location.search));
  if (parameters.resume !== undefined) return resume(parameters.resume);
  if (parameters.word !== undefined) {
    const message = "An address must not show the secret. To choose a word, make a challenge.";
    throw new WordieError("bad-option", message);
  }
  const asked = parseOptions(parameters);
  const liked = preferences[name].get();
  if (Object.keys(asked).length === 0) {
    const daily = await openOptions(name, { daily: true }, liked);
    return (!isPlaying(daily.game) && (await unfinished(bookmarks.lastPlayed()))) || daily;
  }
  const begun = await unfinished(bookmarks.lastPlayed(location.search));
  if (begun) return begun;
  // A link must deal everyone the same secrets, so only preferences that leave them alone apply.
  const harmless = asked.daily ? liked : { hard: liked.hard, strict: liked.strict };
  return { ...(await openOptions(name, asked, harmless)), query: undefined };
}

/** Today's daily if it is there to be played, else a random game. */
async function openPlayable(name: GameName): Promise<Opened> {
  const liked = preferences[name].get();
  const daily = await openOptions(name, { daily: true }, liked).catch(() => undefined);
  return daily && isPlaying(daily.game) ? daily : openOptions(name, {}, {});
}

/** The game that the address asks for. A bad address gets its reason, and a game all the same. */
export async function openAddress(name: GameName, bookmarks: Bookmarks): Promise<Opened> {
  try {
    return (await reopen(bookmarks)) ?? (await openAsked(name, bookmarks));
  } catch (error) {
    if (!(error instanceof WordieError)) throw error;
    return { ...(await openPlayable(name)), problem: `${error.message} Here is another game.` };
  }
}
