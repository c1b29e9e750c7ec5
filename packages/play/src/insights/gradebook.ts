import { hash } from "@wordie/core";
import type { Scorecard } from "@wordie/core/coach";
import { cacheKeysAt } from "./cache-key.ts";
import { listsOf, type StoredGame, storedGamesIn } from "./games.ts";
import { CoachError, type InsightsPlatform } from "./platform.ts";
import { type GameScorer, scorerFor } from "./scorer.ts";

export interface GradingProgress {
  /** Ends the grading. What was graded is kept. */
  signal?: AbortSignal | undefined;
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** By a game's id: its card, and a hash of all that the card was worked out from. */
type Pages = Record<string, [key: number, card: Scorecard]>;

/** A closed tab loses at most this many games' grades. */
const SAVE_EVERY = 20;

const sealed = (body: string) => `${hash(body)}\n${body}`;

function pagesIn(text = ""): Pages {
  const body = text.slice(text.indexOf("\n") + 1);
  return text === sealed(body) ? JSON.parse(body) : {};
}

function hashOf({ rules, letters }: StoredGame, cacheKey: string): number {
  return hash(JSON.stringify([cacheKey, rules, letters]));
}

/** A player's games, each with its card once the coach has graded it. */
export class Gradebook {
  /** Oldest first. */
  readonly games: readonly StoredGame[];
  /** A sentence for each record that could not be read. */
  readonly problems: readonly string[];
  readonly platform: InsightsPlatform;
  readonly #cacheKey: ReadonlyMap<StoredGame, string>;

  private constructor(
    platform: InsightsPlatform,
    found: { games: StoredGame[]; problems: string[] },
    cacheKey: ReadonlyMap<StoredGame, string>,
  ) {
    this.platform = platform;
    this.games = found.games;
    this.problems = found.problems;
    this.#cacheKey = cacheKey;
  }

  /** It has the cards that were cached, and asks the coach nothing. */
  static async open(platform: InsightsPlatform): Promise<Gradebook> {
    const [found, text, cacheKeyOf] = await Promise.all([
      storedGamesIn(platform),
      platform.cache.read(),
      cacheKeysAt(platform),
    ]);
    const [pages, cacheKey] = [pagesIn(text), new Map<StoredGame, string>()];
    for (const stored of found.games.filter(({ letters }) => letters)) {
      const [own, [key, card] = []] = [await cacheKeyOf(stored), pages[stored.id]];
      cacheKey.set(stored, own);
      if (key === hashOf(stored, own)) stored.card = card;
    }
    return new Gradebook(platform, found, cacheKey);
  }

  /** Grades those that have no card, the latest first. Gives the reason if any could not be. */
  async grade(games: readonly StoredGame[], { signal, onProgress }: GradingProgress = {}) {
    const waiting = games.filter(isWaiting).reverse();
    let last: { cacheKey: string | undefined; mark: GameScorer } | undefined;
    let failure: CoachError | undefined;
    const alike = new Map<string, Scorecard | undefined>();
    for (const [done, stored] of waiting.entries()) {
      onProgress?.(done, waiting.length);
      if (signal?.aborted) break;
      const cacheKey = this.#cacheKey.get(stored);
      if (!last || last.cacheKey !== cacheKey) {
        last = {
          cacheKey,
          mark: scorerFor(this.platform, await listsOf(stored, this.platform), signal),
        };
      }
      try {
        const play = JSON.stringify([cacheKey, stored.rules, stored.letters]);
        stored.card = alike.get(play) ?? (await last.mark(stored));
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
    const [cached, pages]: [Pages, Pages] = [pagesIn(await this.platform.cache.read()), {}];
    for (const [stored, cacheKey] of this.#cacheKey) {
      const page: Pages[string] | undefined = stored.card
        ? [hashOf(stored, cacheKey), stored.card]
        : cached[stored.id];
      if (page) pages[stored.id] = page;
    }
    await this.platform.cache.write(sealed(JSON.stringify(pages)));
  }
}

export function isWaiting({ letters, card }: StoredGame): boolean {
  return letters !== undefined && card === undefined;
}
