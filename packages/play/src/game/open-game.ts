import {
  type Coded,
  deal,
  type Game,
  type GameName,
  localDay,
  type Options,
  type RawOptions,
  type Setup,
  setUp,
} from "@wordie/core";
import {
  declarationOf,
  isChosen,
  isOwnList,
  type LastRace,
  languageCodeOf,
  optionsOfList,
  RULE_OPTION_NAMES,
  statusOf,
  unusualOptions,
} from "@wordie/core/rules";
import { coded, type GameNotice, inputError } from "@wordie/messages";
import {
  asOpened,
  codeBehind,
  codeFor,
  gameDue,
  playerOf,
  type SetPlayer,
  setOf,
} from "../challenges/sets.ts";
import type { Platform } from "../platform.ts";
import { soundPreferences } from "../settings/settings.ts";

/** What the player asked to play. */
export interface GameRequest {
  game: GameName;
  options: RawOptions;
  /** What fills in the rest. The store's preferences unless given. */
  preferences?: RawOptions;
  /** Deals a seed or challenge again, though it was begun or finished. A daily never is. */
  afresh?: boolean;
  /** Who is to play a set. */
  player?: SetPlayer | undefined;
}

export interface Rematch {
  name?: string | undefined;
  /** How the race before it ended, which they have yet to learn. */
  last?: LastRace | undefined;
}

/** A game with what is needed to show it again, and to deal another like it. It is plain data. */
export interface OpenGame {
  game: Game;
  /** The options of the rules that were asked for by name. */
  asked: Options;
  /** The preferences as they stood when it was opened. */
  liked: Options;
  /** Whether it was dealt on purpose as a game apart from any other of its seed or challenge. */
  isReplay?: boolean | undefined;
  /** The code that a challenge was opened with. */
  code?: string | undefined;
  /** Whom this game is to be sent to, if it answers a race. */
  rematch?: Rematch | undefined;
}

/** A game that is about to be shown. */
export interface Opening extends OpenGame {
  /** The row that was being typed, where the game comes back from the browser's history. */
  draft?: string | undefined;
  notice?: GameNotice | undefined;
}

export const isPlaying = (game: Game) => statusOf(game) === "playing";

/** Whether its secret's length came by chance, unless one was asked for. */
const takesAnyLength = ({ rules, list }: Game) => !("length" in rules) || isOwnList(list);

export function openGame(game: Game, { archive }: Platform, asked: Options = {}): Opening {
  const liked = archive.store.preferences(game.rules.game);
  return { game, asked, liked, code: setOf(game)?.laterCode };
}

/** What a request comes to, before anything is dealt. It throws if the options cannot be played. */
export function checkRequest(
  request: GameRequest,
  platform: Platform,
  now = platform.clock(),
): Setup {
  const { game, options, preferences = platform.archive.store.preferences(game) } = request;
  return setUp(game, options, localDay(now), preferences, { anyLength: true });
}

const unreadable = (problem?: Coded): GameNotice | undefined =>
  problem === undefined ? undefined : { kind: "unreadable", problem };

/** A new game; or, for a puzzle that was begun, that game. It is saved with its first move. */
export async function openRequest(request: GameRequest, platform: Platform): Promise<Opening> {
  const { archive, random } = platform;
  const { options } = request;
  const now = platform.clock();
  const setup = checkRequest(request, platform, now);
  const { kind } = setup.source;
  const isReplay = request.afresh && kind !== "daily";
  if (kind === "challenge") {
    const { problem, ...due } = await gameDue(
      String(options.challenge),
      platform,
      request.afresh,
      request.player,
    );
    return { ...openGame(due.game, platform), ...due, isReplay, notice: unreadable(problem) };
  }
  const loadClues = (id: string) => archive.loadClues(id);
  const shelf = {
    ...platform.shelf,
    loadClues,
    loadPast: platform.fetchPast ?? platform.shelf.loadPast,
  };
  const dealt = kind === "random" ? await archive.dealt() : [];
  const fresh = await deal(setup, { shelf, now, dealt, random });
  const begun = isReplay ? {} : await archive.begun(fresh);
  // Where the rules do not say what length was wanted, one that was remembered has to be noted too.
  const length = takesAnyLength(fresh) && !setup.anyLength ? setup.length : undefined;
  const opened = openGame(begun.game ?? fresh, platform, soundPreferences({ length, ...options }));
  const { rules } = opened.game;
  const kept = JSON.stringify(rules) !== JSON.stringify(fresh.rules);
  return {
    ...opened,
    isReplay,
    notice: kept ? { kind: "kept-rules", source: kind, rules } : unreadable(begun.problem),
  };
}

export async function openSaved(id: string, platform: Platform): Promise<Opening> {
  const { game, problem } = await platform.archive.load(id);
  if (!game) throw inputError("bad-records", problem ?? coded("common.noSuchGame"));
  const opened = openGame(game, platform);
  if (!opened.code || setOf(asOpened(opened))) return opened;
  // A correction took this word out of its set, which goes on without it.
  const request = { game: game.rules.game, options: { challenge: opened.code } };
  const due = await openRequest({ ...request, player: playerOf(game) }, platform);
  return isPlaying(due.game) ? due : opened;
}

/** The preferences that leave a link's secrets alone, so that it deals everyone the same. */
export function personal(liked: Options): Options {
  const names = RULE_OPTION_NAMES.filter((name) => declarationOf(name).personal);
  return Object.fromEntries(names.map((name) => [name, liked[name]]));
}

/**
 * The options that a game like this one asks for, with the preferences to fill in the rest. A
 * preference that has changed since, or that says the same, is left to speak for itself.
 */
function optionsLike({ game, asked, liked }: OpenGame, now: Options): Options {
  // A daily's rules were the preferences of the day it was begun.
  const rules = game.source.kind === "daily" ? {} : unusualOptions(game.rules);
  if (takesAnyLength(game)) delete rules.length;
  const list = { words: undefined, ...optionsOfList(game.list) };
  // English has to be named too, where another language is preferred.
  const language = (game.rules.language || now.language) && languageCodeOf(game.rules);
  const options = Object.entries({ ...asked, ...rules, ...list, language }) as [
    keyof Options,
    unknown,
  ][];
  return Object.fromEntries(
    options.filter(([name, value]) => liked[name] === now[name] && value !== now[name]),
  );
}

/** A random game like this one. Its word file is left out if that is gone. */
export async function requestLike(
  open: OpenGame,
  { archive }: Platform,
): Promise<GameRequest & { options: Options }> {
  const { game } = open.game.rules;
  const liked = archive.store.preferences(game);
  const { words, ...options } = optionsLike(open, liked);
  // A game from before an edit of the preferred list is followed by one from the list as it is.
  const isCorrected = words && liked.words && (await archive.correctedWords(words)) === liked.words;
  const hasWords = words && !isCorrected && (await archive.loadList(words)) !== undefined;
  return { game, options: hasWords ? { ...options, words } : options };
}

/** An untouched game under the preferences as they now are, or nothing if they leave it alone. */
export async function withNewPreferences(
  open: OpenGame,
  platform: Platform,
): Promise<Opening | undefined> {
  const { source, rules, moves } = open.game;
  const liked = platform.archive.store.preferences(rules.game);
  if (moves.length > 0 || JSON.stringify(liked) === JSON.stringify(open.liked)) return undefined;
  const like = await requestLike(open, platform);
  if (source.kind === "random") return openRequest(like, platform);
  if (source.kind === "daily") {
    // It may have come by a link, which no preference may turn into another puzzle.
    const language = (rules.language || liked.language) && languageCodeOf(rules);
    return openRequest(
      { ...like, options: { ...like.options, language, daily: source.day } },
      platform,
    );
  }
  if (source.kind !== "seed") return undefined;
  const cleared = Object.keys(personal(liked)).map((name) => [name, undefined]);
  const options = {
    ...optionsToDeal(open),
    ...Object.fromEntries(cleared),
    ...personal(like.options),
  };
  return openRequest(
    { ...like, options, preferences: personal(liked), afresh: open.isReplay },
    platform,
  );
}

/** The fewest options that deal this daily or seed; for a random game, one like it. */
export function optionsToDeal({ game, asked }: Pick<OpenGame, "game" | "asked">): Options {
  const { source, rules, list } = game;
  if (source.kind === "daily")
    return { daily: source.day, ...(rules.language && { language: rules.language.code }) };
  const seeded = source.kind === "seed" ? unusualOptions(rules).length : undefined;
  return {
    ...(source.kind === "seed" && { seed: source.seed }),
    ...unusualOptions(rules),
    ...(takesAnyLength(game) && { length: asked.length ?? seeded }),
    ...optionsOfList(list),
  };
}

/** The request that deals this seed or challenge again. */
export function replayOf(open: OpenGame): GameRequest {
  const { game } = open;
  const options = isChosen(game.source)
    ? { challenge: (setOf(game) && codeFor(open)) ?? codeBehind(game) }
    : optionsToDeal(open);
  return { game: game.rules.game, options, preferences: {}, afresh: true, player: playerOf(game) };
}
