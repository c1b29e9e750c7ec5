import {
  deal,
  type Game,
  type GameName,
  localDay,
  type Options,
  type RawOptions,
  type Setup,
  WordieError,
} from "@wordie/core";
import {
  arrange,
  declarationOf,
  isChosen,
  isOwnList,
  languageCodeOf,
  optionsOfList,
  RULE_OPTION_NAMES,
  statusOf,
  unusualOptions,
} from "@wordie/core/internal";
import { describeRules, gamesText, tableText } from "@wordie/messages";
import type { Player } from "../challenges/sets.ts";
import { soundPreferences } from "../models/preferences.ts";
import type { Room } from "./room.ts";
import { codeOfSitting, type Rematch, setOf } from "./state.ts";

/** What the player asked to play. */
export interface Order {
  game: GameName;
  options: RawOptions;
  /** What fills in the rest. The store's preferences unless given. */
  preferences?: RawOptions;
  /** Deals a seed or challenge again, though it was begun or finished. A daily never is. */
  afresh?: boolean;
  /** Who is to play a set. */
  player?: Player | undefined;
}

/** A game with what is needed to show it again, and to deal another like it. It is plain data. */
export interface Sitting {
  game: Game;
  /** The options of the rules that were asked for by name. */
  asked: Options;
  /** The preferences as they stood when it was opened. */
  liked: Options;
  /** The row being typed, with `_` for a blank. */
  draft: string;
  /** Whether it was dealt on purpose as a game apart from any other of its seed or challenge. */
  isReplay?: boolean | undefined;
  /** The code that a challenge was opened with. */
  code?: string | undefined;
  /** Whom this game is to be sent to, if it answers a race. */
  rematch?: Rematch | undefined;
}

export interface Opened extends Sitting {
  /** Something about the deal that the player should know. */
  notice?: string | undefined;
}

/** Compression and all, which a game that is no challenge has no use for. */
const loadCodes = () => import("../challenges/sets.ts");

export const isPlaying = (game: Game) => statusOf(game) === "playing";

/** Whether its secret's length came by chance, unless one was asked for. */
const takesAnyLength = ({ rules, list }: Game) => !("length" in rules) || isOwnList(list);

export function sitAt(game: Game, { archive }: Room, asked: Options = {}): Opened {
  return { game, asked, liked: archive.store.preferences(game.rules.game), draft: "" };
}

/** What an order comes to, before anything is dealt. It rejects if the options cannot be played. */
export async function checkOrder(order: Order, room: Room, now = room.clock()): Promise<Setup> {
  const { game, options, preferences = room.archive.store.preferences(game) } = order;
  const codes = options.challenge === undefined ? undefined : await loadCodes();
  const today = localDay(now);
  return arrange(game, options, { today, preferences, readChallenge: codes?.readChallenge });
}

/** A new game; or, for a puzzle that was begun, that game. It is saved with its first move. */
export async function openOrder(order: Order, room: Room): Promise<Opened> {
  const { archive, random } = room;
  const { options } = order;
  const now = room.clock();
  const setup = await checkOrder(order, room, now);
  const { kind } = setup.source;
  const isReplay = order.afresh && kind !== "daily";
  if (kind === "challenge") {
    const { gameDue } = await loadCodes();
    const due = await gameDue(String(options.challenge), room, order.afresh, order.player);
    return { ...sitAt(due.game, room), ...due, isReplay };
  }
  const loadClues = (id: string) => archive.loadClues(id);
  const shelf = { ...room.shelf, loadClues, loadPast: room.fetchPast ?? room.shelf.loadPast };
  const dealt = kind === "random" ? await archive.dealt() : [];
  const fresh = await deal(setup, { shelf, now, dealt, random });
  const begun = isReplay ? {} : await archive.begun(fresh);
  // Where the rules do not say what length was wanted, one that was remembered has to be noted too.
  const length = takesAnyLength(fresh) && !setup.anyLength ? setup.length : undefined;
  const opened = sitAt(begun.game ?? fresh, room, soundPreferences({ length, ...options }));
  const rules = describeRules(opened.game.rules).join(", ");
  const kept = rules !== describeRules(fresh.rules).join(", ");
  return {
    ...opened,
    isReplay,
    notice: kept ? gamesText.keptRules({ kind, rules }) : begun.problem,
  };
}

export async function openSaved(id: string, room: Room): Promise<Opened> {
  const { game, problem } = await room.archive.load(id);
  if (!game) throw new WordieError("bad-records", problem ?? tableText.noSuchGame());
  return sitAt(game, room);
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
function optionsLike({ game, asked, liked }: Sitting, now: Options): Options {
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
export async function orderLike(
  sitting: Sitting,
  { archive }: Room,
): Promise<Order & { options: Options }> {
  const { game } = sitting.game.rules;
  const liked = archive.store.preferences(game);
  const { words, ...options } = optionsLike(sitting, liked);
  // A game from before an edit of the preferred list is followed by one from the list as it is.
  const isCorrected = words && liked.words && (await archive.correctedWords(words)) === liked.words;
  const hasWords = words && !isCorrected && (await archive.loadList(words)) !== undefined;
  return { game, options: hasWords ? { ...options, words } : options };
}

/** An untouched game under the preferences as they now are, or nothing if they leave it alone. */
export async function withNewPreferences(
  sitting: Sitting,
  room: Room,
): Promise<Opened | undefined> {
  const { source, rules, moves } = sitting.game;
  const liked = room.archive.store.preferences(rules.game);
  if (moves.length > 0 || JSON.stringify(liked) === JSON.stringify(sitting.liked)) return undefined;
  const like = await orderLike(sitting, room);
  if (source.kind === "random") return openOrder(like, room);
  if (source.kind === "daily") {
    // It may have come by a link, which no preference may turn into another puzzle.
    const language = (rules.language || liked.language) && languageCodeOf(rules);
    return openOrder({ ...like, options: { ...like.options, language, daily: source.day } }, room);
  }
  if (source.kind !== "seed") return undefined;
  const cleared = Object.keys(personal(liked)).map((name) => [name, undefined]);
  const options = {
    ...addressOf(sitting),
    ...Object.fromEntries(cleared),
    ...personal(like.options),
  };
  return openOrder(
    { ...like, options, preferences: personal(liked), afresh: sitting.isReplay },
    room,
  );
}

/** The fewest options that deal this daily or seed; for a random game, one like it. */
export function addressOf({ game, asked }: Pick<Sitting, "game" | "asked">): Options {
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

/** The order that deals this seed or challenge again. */
export async function replayOf(sitting: Sitting): Promise<Order> {
  const { game } = sitting;
  const { codeBehind, playerOf } = await loadCodes();
  const options = isChosen(game.source)
    ? { challenge: (setOf(game) && codeOfSitting(sitting)) ?? codeBehind(game) }
    : addressOf(sitting);
  return { game: game.rules.game, options, preferences: {}, afresh: true, player: playerOf(game) };
}
