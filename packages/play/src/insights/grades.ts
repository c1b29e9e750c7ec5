/** Grading a player's games, and the cache that spares grading them again. */
import { type Coded, type Day, hash, localDay, type WordRules } from "@wordie/core";
import {
  AnswerHistory,
  COACH_EDITION,
  type Lists,
  oddsFor,
  parOf,
  type Scorecard,
  scorecardOf,
} from "@wordie/core/coach";
import { isChosen } from "@wordie/core/rules";
import { listsOf, morningOf, type StoredGame, storedGamesIn, variantOf } from "./games.ts";
import { CoachError, type InsightsPlatform, listsUnder, reviewed } from "./platform.ts";

/**
 * Gives a name to all that a game's grades rest on but the game: the coach, its words, and what is
 * known of the answers before that day. Later answers are left out, or all would be graded daily.
 */
async function cacheKeysAt(
  platform: InsightsPlatform,
): Promise<(stored: StoredGame) => Promise<string>> {
  const { shelf } = platform;
  const past = new Set(await shelf.loadPast?.());
  const history = await AnswerHistory.load(shelf);
  const builtIn = { ...platform, shelf: { ...shelf, loadPast: async () => undefined } };
  const words = new Map<string, number>();
  const atHand = new Map([
    ["common", true],
    ["past", past.size > 0],
  ]);
  return async (stored) => {
    const { game, rules, letters } = stored;
    const variant = variantOf(rules);
    if (!words.has(variant)) {
      const { answers, guesses } = await listsUnder(rules, builtIn);
      words.set(variant, hash(`${answers.join()} ${guesses.join()}`));
    }
    const coach = [COACH_EDITION, variant, words.get(variant)];
    if (game && !isChosen(game.source)) {
      if (!atHand.has(game.list)) atHand.set(game.list, !!(await shelf.loadFile?.(game.list)));
      return [...coach, game.list, atHand.get(game.list)].join();
    }
    if (game || oddsFor(rules, 1) === "even") {
      return [...coach, "even", past.size > 0, past.has(letters?.secret ?? "")].join();
    }
    const morning = morningOf(stored, platform.clock());
    return [...coach, stored.day, !!stored.dayGuessed, history.versionOf(morning)].join();
  };
}

/** Par takes a long search and drifts slowly, so the games of one quarter share it. */
function quarterOf({ day }: StoredGame): Day {
  const month = Math.floor((Number(day.slice(5, 7)) - 1) / 3) * 3 + 1;
  return `${day.slice(0, 5)}${String(month).padStart(2, "0")}-01`;
}

/** Grades games one by one. It gives nothing once `signal` has aborted. */
function scorerFor(platform: InsightsPlatform, signal: AbortSignal | undefined) {
  const pars = new Map<string, number | undefined>();
  let last: { cacheKey: string; lists: Lists } | undefined;

  /** A person's review only estimates the opening, and its error would be taken for luck. */
  async function parAfter(opener: string, rules: WordRules, lists: Lists) {
    const start = { rules, secrets: lists.answers.slice(0, 1), moves: [{ guess: opener }] };
    const planned = await reviewed(platform, start, lists, { signal, anyWord: true });
    return planned && parOf(planned);
  }

  return async (stored: StoredGame, cacheKey: string): Promise<Scorecard | undefined> => {
    const { rules, letters: { guesses = [], secret = "" } = {} } = stored;
    // Under odds the lists depend on the secret, which the key does not name.
    if (last?.cacheKey !== cacheKey || last.lists.odds) {
      last = { cacheKey, lists: await listsOf(stored, platform) };
    }
    const { lists } = last;
    const moves = guesses.map((guess) => ({ guess }));
    const review = await reviewed(platform, { rules, secrets: [secret], moves }, lists, { signal });
    const opener = review?.coach[0];
    if (!review || !opener) return undefined;
    const day = quarterOf(stored);
    const key = JSON.stringify([rules, opener, lists.odds ? day : cacheKey]);
    if (!pars.has(key)) {
      const morning = { today: localDay(platform.clock()), day };
      const usual = lists.odds ? await listsUnder(rules, platform, "wordle", morning) : lists;
      pars.set(key, await parAfter(opener, rules, usual));
    }
    const par = pars.get(key);
    return par === undefined ? undefined : scorecardOf(review, par);
  };
}

export interface GradingProgress {
  /** Ends the grading. What was graded is kept. */
  signal?: AbortSignal | undefined;
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** By a game's id: its card, and a hash of all that the card was worked out from. */
type CachedCards = Record<string, [key: number, card: Scorecard]>;

/** A closed tab loses at most this many games' grades. */
const SAVE_EVERY = 20;

const sealed = (body: string) => `${hash(body)}\n${body}`;

function cardsIn(text = ""): CachedCards {
  const body = text.slice(text.indexOf("\n") + 1);
  return text === sealed(body) ? JSON.parse(body) : {};
}

function hashOf({ rules, letters }: StoredGame, cacheKey: string): number {
  return hash(JSON.stringify([cacheKey, rules, letters]));
}

/** A player's games, each with its card once the coach has graded it. */
export class Grades {
  /** Oldest first. */
  readonly games: readonly StoredGame[];
  /** A sentence for each record that could not be read. */
  readonly problems: readonly Coded[];
  readonly platform: InsightsPlatform;
  readonly #cacheKey: ReadonlyMap<StoredGame, string>;

  private constructor(
    platform: InsightsPlatform,
    found: { games: StoredGame[]; problems: Coded[] },
    cacheKey: ReadonlyMap<StoredGame, string>,
  ) {
    this.platform = platform;
    this.games = found.games;
    this.problems = found.problems;
    this.#cacheKey = cacheKey;
  }

  /** It has the cards that were cached, and asks the coach nothing. */
  static async open(platform: InsightsPlatform): Promise<Grades> {
    const [found, text, cacheKeyOf] = await Promise.all([
      storedGamesIn(platform),
      platform.cache.read(),
      cacheKeysAt(platform),
    ]);
    const [cards, cacheKey] = [cardsIn(text), new Map<StoredGame, string>()];
    for (const stored of found.games.filter(({ letters }) => letters)) {
      const [own, [key, card] = []] = [await cacheKeyOf(stored), cards[stored.id]];
      cacheKey.set(stored, own);
      if (key === hashOf(stored, own)) stored.card = card;
    }
    return new Grades(platform, found, cacheKey);
  }

  /** Grades those that have no card, the latest first. Gives the reason if any could not be. */
  async grade(games: readonly StoredGame[], { signal, onProgress }: GradingProgress = {}) {
    const waiting = games.filter(isWaiting).reverse();
    const score = scorerFor(this.platform, signal);
    let failure: CoachError | undefined;
    const alike = new Map<string, Scorecard | undefined>();
    for (const [done, stored] of waiting.entries()) {
      onProgress?.(done, waiting.length);
      if (signal?.aborted) break;
      const cacheKey = this.#cacheKey.get(stored) ?? "";
      try {
        const play = JSON.stringify([cacheKey, stored.rules, stored.letters]);
        stored.card = alike.get(play) ?? (await score(stored, cacheKey));
        alike.set(play, stored.card);
      } catch (error) {
        if (!(error instanceof CoachError)) throw error;
        failure = error;
        if (!error.isOfGame) break;
      }
      if ((done + 1) % SAVE_EVERY === 0) await this.#save();
    }
    if (waiting.some(({ card }) => card)) await this.#save();
    return failure;
  }

  /** Cards that another window has cached since are kept, and those of games now gone are not. */
  async #save(): Promise<void> {
    const [cached, cards]: [CachedCards, CachedCards] = [
      cardsIn(await this.platform.cache.read()),
      {},
    ];
    for (const [stored, cacheKey] of this.#cacheKey) {
      const entry: CachedCards[string] | undefined = stored.card
        ? [hashOf(stored, cacheKey), stored.card]
        : cached[stored.id];
      if (entry) cards[stored.id] = entry;
    }
    await this.platform.cache.write(sealed(JSON.stringify(cards)));
  }
}

export function isWaiting({ letters, card }: StoredGame): boolean {
  return letters !== undefined && card === undefined;
}
