import { coded } from "../coded.ts";
import { dailyNumber, localDay } from "../days.ts";
import { WordieError } from "../error.ts";
import type { Game } from "../game.ts";
import { kindOf } from "../games/kinds.ts";
import { chooseWord, lowestHashes } from "../hash.ts";
import { LIMITS } from "../limits.ts";
import { recordOf } from "../records/record.ts";
import type { Setup } from "./set-up.ts";
import { loadPool, type Shelf } from "./shelf.ts";

export interface Dealer {
  shelf: Shelf;
  now: Date;
  random?: () => number;
  /** The secrets of earlier random games, oldest first: see `dealtSecrets`. */
  dealt?: readonly string[];
}

type Dealt = Pick<Game, "list" | "secrets">;

/** The words dealt in this round. A round ends when the list is used up. */
function thisRound(pool: readonly string[], dealt: readonly string[]): Set<string> {
  // No round can have ended yet, which spares a large word file a second set at start-up.
  if (dealt.length < pool.length) return new Set(dealt);
  const inPool = new Set(pool);
  const used = new Set<string>();
  for (const word of dealt) {
    if (inPool.has(word) && used.add(word).size === inPool.size) used.clear();
  }
  return used;
}

function without(words: readonly string[], taken: ReadonlySet<string>): readonly string[] {
  return taken.size > 0 ? words.filter((word) => !taken.has(word)) : words;
}

function draw(pool: readonly string[], count: number, { dealt = [], random }: Dealer): string[] {
  const fresh = without(pool, thisRound(pool, dealt));
  const secrets: string[] = [];
  while (secrets.length < count) {
    const from = secrets.length < fresh.length ? fresh : pool;
    secrets.push(chooseWord(without(from, new Set(secrets)), random));
  }
  return secrets;
}

function tooFew(found: number, boards: number, { rules, length }: Setup): WordieError {
  const { min, max } = length ? { min: length, max: length } : kindOf(rules).secretLength;
  const why = coded("tooFewWords", { found, min, max, span: max - min, boards });
  return new WordieError("no-words", why);
}

async function fromList(setup: Setup, dealer: Dealer): Promise<Dealt> {
  const { rules, source, words, length } = setup;
  const kind = kindOf(rules);
  const count = kind.shape(rules).boards;
  const likeWordle = kind.guessesWords && length === 5 && !rules.language;
  const wantsPast = source.kind === "random" && likeWordle;
  const past = wantsPast && !words ? await loadPool("past", length, dealer.shelf) : undefined;
  const list = words ?? (past?.length ? "past" : "common");
  const pool = list === "past" ? past : await loadPool(list, length, dealer.shelf);
  if (!pool) {
    throw new WordieError("no-words", coded("listGone"));
  }
  if (pool.length < count) throw tooFew(pool.length, count, setup);
  const secrets =
    source.kind === "seed" ? lowestHashes(source.seed, pool, count) : draw(pool, count, dealer);
  return { list, secrets };
}

/**
 * A word never dealt before, of a length drawn first, so that only one of the eight lists has to
 * be loaded. Nothing if that length is used up.
 */
async function fromOneLength({ shelf, dealt, random = Math.random }: Dealer) {
  const { min, max } = LIMITS.length;
  const words = await shelf.loadCommon(min + Math.floor(random() * (max - min + 1)));
  const fresh = without(words, new Set(dealt));
  return fresh.length > 0 ? { list: "common", secrets: [chooseWord(fresh, random)] } : undefined;
}

async function secretsFor(setup: Setup, dealer: Dealer): Promise<Dealt> {
  const { rules, source, secrets } = setup;
  if (secrets) return { list: "common", secrets };
  if (source.kind === "random" && !setup.words && !setup.length) {
    return (await fromOneLength(dealer)) ?? fromList(setup, dealer);
  }
  if (source.kind !== "daily") return fromList(setup, dealer);
  const schedule = await dealer.shelf.loadSchedule(rules.game);
  const secret = schedule[(dailyNumber(source.day) - 1) % schedule.length] as string;
  return { list: "common", secrets: [secret] };
}

/** A new game with no moves. */
export async function deal(setup: Setup, dealer: Dealer): Promise<Game> {
  const { now, random = Math.random } = dealer;
  const { list, secrets } = await secretsFor(setup, dealer);
  const startedAt = now.toISOString();
  const id = `${now.getTime().toString(36)}-${Math.floor(random() * 36 ** 10).toString(36)}`;
  const { source, rules } = setup;
  const day = localDay(now);
  return recordOf({
    version: 1,
    id,
    day,
    startedAt,
    playedAt: startedAt,
    source,
    list,
    rules,
    secrets,
    moves: [],
  });
}
