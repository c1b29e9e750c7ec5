/** From a host's plan to a room's settings, and to each round's secrets and words. */
import { localDay } from "../days.ts";
import { deal } from "../deal/deal.ts";
import { type Setup, setUp } from "../deal/set-up.ts";
import { hasUnknownSecret, loadLexicon, type Shelf } from "../deal/shelf.ts";
import { WordieError } from "../error.ts";
import { isWithin, type Range } from "../limits.ts";
import type { Game, Lexicon, Rules } from "../rules/game.ts";
import { kindOf } from "../rules/play.ts";
import { ROOM_LIMITS } from "./limits.ts";
import type { RoomPlan } from "./protocol.ts";
import { type Denied, refused } from "./refusals.ts";

/** All that the model needs from outside. */
export interface RoomDealer {
  /** In milliseconds, by the server's clock. */
  now: number;
  /** The built-in words and the past answers. */
  shelf: Shelf;
  /** Must be unpredictable: guests see ids that come from it, as the secrets do. */
  random(): number;
}

/** What everyone may know of a plan. */
export interface RoomSettings {
  /** A host's own list may give each round another length. */
  rules: Rules;
  /** Where the secrets come from. */
  words: "built-in" | "list" | "word";
  rounds: number;
  /** Null for no clock. */
  seconds: number | null;
  together: boolean;
  coach: boolean;
}

/** A list's usual name is a hash of its words, from which a short one could be worked out. */
const HOSTS_LIST = "file-room";
const USUAL_ROUNDS = 3;

function setUpPlan(
  { game, options, preferences, entries, together }: RoomPlan,
  now: number,
): Setup {
  const asked = { ...options, words: entries && HOSTS_LIST };
  const liked = { ...preferences, words: undefined, ...(!together && { evil: undefined }) };
  return setUp(game, asked, localDay(new Date(now)), liked, { anyLength: true });
}

function badOption(error: unknown): Denied {
  if (!(error instanceof WordieError) || !error.coded) throw error;
  return { ok: false, reason: "bad-option", coded: error.coded };
}

const fits = (value: number, range: Range) => Number.isInteger(value) && isWithin(value, range);

/** Checks all that needs no words, so that a device can refuse a plan before it connects. */
export function checkPlan(
  plan: RoomPlan,
  now: number,
): { ok: true; settings: RoomSettings } | Denied {
  const { options, entries, seconds = null, together = false, coach = false } = plan;
  if (["seed", "daily", "challenge"].some((name) => name in options)) return refused("guessable");
  if (coach && together) return refused("coach-together");
  const words = "word" in options ? "word" : entries ? "list" : "built-in";
  const available = words === "word" ? 1 : entries?.length || USUAL_ROUNDS;
  const { rounds = Math.min(available, USUAL_ROUNDS) } = plan;
  if (!fits(rounds, ROOM_LIMITS.rounds)) return refused("bad-rounds");
  if (seconds !== null && !fits(seconds, ROOM_LIMITS.seconds)) return refused("bad-seconds");
  if (words === "word" && rounds > 1) return refused("one-word");
  try {
    const { rules } = setUpPlan(plan, now);
    if (rules.evil && !together) return refused("evil-race");
    return { ok: true, settings: { rules, words, rounds, seconds, together, coach } };
  } catch (error) {
    return badOption(error);
  }
}

/** A chosen word is not played twice, and a new one takes the place of any list. */
export function rematchOf(plan: RoomPlan, word: string | undefined): RoomPlan {
  const { word: _played, ...options } = plan.options;
  return word
    ? { ...plan, options: { ...options, word }, entries: undefined, rounds: 1 }
    : { ...plan, options };
}

/** The server's shelf, with the host's list on it. */
export function shelfWith({ entries = [] }: RoomPlan, shelf: Shelf): Shelf {
  const clues = entries.flatMap(({ secret, clue }) => (clue ? [[secret, clue] as const] : []));
  return {
    ...shelf,
    loadFile: async () => entries.map(({ secret }) => secret),
    loadClues: async () => new Map(clues),
  };
}

/** A round's secrets. No guest is sent any of it as it is. */
export interface RoundDeal {
  /** With no moves. */
  game: Game;
  /** Keeps Hangman's free hints from being worked back to the secret. */
  salt: string;
  /** Whether the host chose a word that the dictionary lacks, which the players are told. */
  unknownSecret: boolean;
}

/** `dealt` has the room's earlier secrets, which do not return until the list is used up. */
export async function dealRound(
  plan: RoomPlan,
  dealt: readonly string[],
  { now, shelf: builtIn, random }: RoomDealer,
): Promise<{ ok: true; deal: RoundDeal } | Denied> {
  const shelf = shelfWith(plan, builtIn);
  try {
    const game = await deal(setUpPlan(plan, now), { shelf, now: new Date(now), dealt, random });
    const unknownSecret = kindOf(game.rules).guessesWords && (await hasUnknownSecret(game, shelf));
    const salt = [random(), random()].map((part) => part.toString(36).slice(2)).join("");
    return { ok: true, deal: { game, salt, unknownSecret } };
  } catch (error) {
    return badOption(error);
  }
}

const lexicons = new WeakMap<RoundDeal, Lexicon>();

/** Loaded once for a round, however many play it. */
export async function lexiconFor(round: RoundDeal, plan: RoomPlan, shelf: Shelf): Promise<Lexicon> {
  const lexicon = lexicons.get(round) ?? {
    ...(await loadLexicon(round.game, shelfWith(plan, shelf))),
    salt: round.salt,
  };
  lexicons.set(round, lexicon);
  return lexicon;
}
