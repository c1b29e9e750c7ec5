import { dailyNumber, localDay } from "../days.ts";
import { coded, WordieError } from "../error.ts";
import { chooseWord, lowestHashes } from "../hash.ts";
import { isWithin, LIMITS } from "../limits.ts";
import { recordOf } from "../records/record.ts";
import { type Game, type Rules, writtenFor } from "../rules/game.ts";
import { kindOf } from "../rules/play.ts";
import type { Setup } from "./set-up.ts";
import { dealtAs, loadPool, loadSpelling, type Shelf, secretFor, shelfFor, sift } from "./shelf.ts";

// What dealing from a player's own list adds: any length, accents and spaces, and clues.

/** The words of each length that can fill every board, and the most that any length has. */
function ofEnoughLength(words: readonly string[], rules: Rules) {
  const kind = kindOf(rules);
  const counts = Array<number>(kind.secretLength.max + 1).fill(0);
  for (const { length } of words) {
    if (isWithin(length, kind.secretLength)) counts[length] = (counts[length] ?? 0) + 1;
  }
  const { boards } = kind.shape(rules);
  const pool = sift(words, ({ length }) => (counts[length] ?? 0) >= boards);
  return { pool, most: Math.max(...counts) };
}

/** How the list writes these secrets, and a lone secret's clue. The evil host has no secret yet. */
async function asListed(
  { list, secrets }: Pick<Game, "list" | "secrets">,
  rules: Rules,
  shelf: Shelf,
): Promise<Pick<Game, "written" | "clue">> {
  if (rules.evil) return {};
  const [entries = [], clues] = await Promise.all([
    shelf.loadFile?.(list),
    shelf.loadClues?.(list),
  ]);
  const listed = secrets.map((secret) =>
    entries.includes(secret)
      ? secret
      : (entries.find((entry) => secretFor(entry, rules) === secret) ?? secret),
  );
  const written = listed.map((entry) => dealtAs(entry, rules));
  const clue = listed.length === 1 && clues?.get(listed[0] as string);
  return { ...(written.join() !== secrets.join() && { written }), ...(clue && { clue }) };
}

export interface Dealer {
  shelf: Shelf;
  now: Date;
  random?: () => number;
  /** The secrets of earlier random games, oldest first: see `dealtSecrets`. */
  dealt?: readonly string[];
  /** Words that may not be dealt at all, as the earlier ones of a set. */
  except?: readonly string[];
}

type Dealt = Pick<Game, "list" | "secrets" | "written" | "clue"> & { rules?: Rules };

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
  return taken.size > 0 ? sift(words, (word) => !taken.has(word)) : words;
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

function pick(pool: readonly string[], count: number, { source }: Setup, dealer: Dealer): string[] {
  return source.kind === "seed"
    ? lowestHashes(source.seed, pool, count)
    : draw(pool, count, dealer);
}

/** A word game on the player's own words, which takes its length from the first word dealt. */
async function atOwnLength(setup: Setup, list: string, dealer: Dealer): Promise<Dealt> {
  const { rules, source, length } = setup;
  const { boards } = kindOf(rules).shape(rules);
  const all = await loadPool(list, undefined, dealer.shelf, rules);
  if (!all) throw new WordieError("no-words", coded("listGone"));
  const { pool, most } = ofEnoughLength(without(all, new Set(dealer.except)), rules);
  if (pool.length === 0) throw tooFew(most, boards, { ...setup, length: undefined });
  // A seed on bare words has always dealt the game's usual length, and a seed never changes.
  const isAsBefore = source.kind === "seed" && !(await dealer.shelf.loadClues?.(list))?.size;
  const usual = isAsBefore ? pool.filter((word) => word.length === length) : [];
  const first = pick(usual.length > 0 ? usual : pool, 1, setup, dealer);
  const own = first[0]?.length;
  const alike = () => pool.filter((word) => word.length === own);
  const secrets = boards === 1 ? first : pick(alike(), boards, setup, dealer);
  return { list, secrets, rules: { ...rules, length: own } as Rules };
}

async function fromList(setup: Setup, dealer: Dealer): Promise<Dealt> {
  const { rules, source, words, length } = setup;
  const kind = kindOf(rules);
  const count = kind.shape(rules).boards;
  const likeWordle = kind.guessesWords && length === 5 && !rules.language;
  const wantsPast = source.kind === "random" && likeWordle;
  const past = wantsPast && !words ? await loadPool("past", length, dealer.shelf) : undefined;
  const list = words ?? setup.theme ?? (past?.length ? "past" : "common");
  const all = list === "past" ? past : await loadPool(list, length, dealer.shelf, rules);
  if (!all) throw new WordieError("no-words", coded("listGone"));
  const pool = without(all, new Set(dealer.except));
  if (pool.length < count) throw tooFew(pool.length, count, setup);
  return { list, secrets: pick(pool, count, setup, dealer) };
}

/**
 * A word never dealt before, of a length drawn first, so that only one of the eight lists has to
 * be loaded. Nothing if that length is used up.
 */
async function fromOneLength({ shelf, dealt = [], except = [], random = Math.random }: Dealer) {
  const { min, max } = LIMITS.length;
  const words = await shelf.loadCommon(min + Math.floor(random() * (max - min + 1)));
  const fresh = without(words, new Set([...dealt, ...except]));
  return fresh.length > 0 ? { list: "common", secrets: [chooseWord(fresh, random)] } : undefined;
}

async function secretsFor(setup: Setup, dealer: Dealer): Promise<Dealt> {
  const { rules, source, secrets, written } = setup;
  if (secrets) return { list: "common", secrets, ...(written && { written }) };
  if (setup.words) {
    const { words, anyLength } = setup;
    const dealt = await (anyLength ? atOwnLength(setup, words, dealer) : fromList(setup, dealer));
    return { ...dealt, ...(await asListed(dealt, rules, dealer.shelf)) };
  }
  if (source.kind === "random" && !setup.theme && !setup.length) {
    return (await fromOneLength(dealer)) ?? fromList(setup, dealer);
  }
  if (source.kind !== "daily") return fromList(setup, dealer);
  const schedule = await dealer.shelf.loadSchedule(rules.game);
  const secret = schedule[(dailyNumber(source.day) - 1) % schedule.length] as string;
  return { list: "common", secrets: [secret] };
}

/** A new game with no moves. */
export async function deal<Own extends Rules>(
  setup: Setup<Own>,
  dealer: Dealer,
): Promise<Game<Own>> {
  const { now, random = Math.random } = dealer;
  const { source, rules } = setup;
  const dealt = await secretsFor(setup, { ...dealer, shelf: shelfFor(rules, dealer.shelf) });
  const length = dealt.secrets[0]?.length ?? 0;
  const spelling =
    dealt.list === "common" ? await loadSpelling(length, rules, dealer.shelf) : undefined;
  const startedAt = now.toISOString();
  const id = `${now.getTime().toString(36)}-${Math.floor(random() * 36 ** 10).toString(36)}`;
  const day = localDay(now);
  return recordOf({
    version: 2,
    id,
    day,
    startedAt,
    playedAt: startedAt,
    source,
    rules,
    ...writtenFor(dealt.secrets, spelling),
    ...dealt,
    moves: [],
  }) as Game<Own>;
}

/** A game like this untouched one for each secret that it could have had, in alphabetical order. */
export async function everyDeal(
  game: Game,
  length: number | undefined,
  shelf: Shelf,
): Promise<Game[]> {
  const secrets = (await loadPool(game.list, length, shelfFor(game.rules, shelf))) ?? game.secrets;
  return secrets
    .toSorted()
    .map((secret, i) => ({ ...game, id: `${game.id}${i}`, secrets: [secret] }));
}
