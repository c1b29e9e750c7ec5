import type { Scorecard } from "@wordie/core/coach";
import { hash } from "@wordie/core/internal";
import { CoachError, type Desk } from "./desk.ts";
import { groundsAt } from "./grounds.ts";
import { type Marker, markerFor } from "./marker.ts";
import { type KeptOuting, listsOf, outingsIn } from "./outings.ts";

export interface Watch {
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

function keyOf({ rules, letters }: KeptOuting, grounds: string): number {
  return hash(JSON.stringify([grounds, rules, letters]));
}

/** A player's games, each with its card once the coach has graded it. */
export class Gradebook {
  /** Oldest first. */
  readonly outings: readonly KeptOuting[];
  /** A sentence for each record that could not be read. */
  readonly problems: readonly string[];
  readonly desk: Desk;
  readonly #grounds: ReadonlyMap<KeptOuting, string>;

  private constructor(
    desk: Desk,
    found: { outings: KeptOuting[]; problems: string[] },
    grounds: ReadonlyMap<KeptOuting, string>,
  ) {
    this.desk = desk;
    this.outings = found.outings;
    this.problems = found.problems;
    this.#grounds = grounds;
  }

  /** It has the cards that were cached, and asks the coach nothing. */
  static async open(desk: Desk): Promise<Gradebook> {
    const [found, text, groundsOf] = await Promise.all([
      outingsIn(desk),
      desk.cache.read(),
      groundsAt(desk),
    ]);
    const [pages, grounds] = [pagesIn(text), new Map<KeptOuting, string>()];
    for (const outing of found.outings.filter(({ letters }) => letters)) {
      const [own, [key, card] = []] = [await groundsOf(outing), pages[outing.id]];
      grounds.set(outing, own);
      if (key === keyOf(outing, own)) outing.card = card;
    }
    return new Gradebook(desk, found, grounds);
  }

  /** Grades those that have no card, the latest first. Gives the reason if any could not be. */
  async grade(outings: readonly KeptOuting[], { signal, onProgress }: Watch = {}) {
    const waiting = outings.filter(isWaiting).reverse();
    let last: { grounds: string | undefined; mark: Marker } | undefined;
    let failure: string | undefined;
    const alike = new Map<string, Scorecard | undefined>();
    for (const [done, outing] of waiting.entries()) {
      onProgress?.(done, waiting.length);
      if (signal?.aborted) break;
      const grounds = this.#grounds.get(outing);
      if (!last || last.grounds !== grounds) {
        last = { grounds, mark: markerFor(this.desk, await listsOf(outing, this.desk), signal) };
      }
      try {
        const play = JSON.stringify([grounds, outing.rules, outing.letters]);
        outing.card = alike.get(play) ?? (await last.mark(outing));
        alike.set(play, outing.card);
      } catch (error) {
        if (!(error instanceof CoachError)) throw error;
        failure = error.message;
        if (!error.isOfGame) break;
      }
      if ((done + 1) % SAVE_EVERY === 0) await this.#save();
    }
    if (waiting.some(({ card }) => card)) await this.#save();
    return failure;
  }

  /** Cards that another window has cached since are kept, and those of games now gone are not. */
  async #save(): Promise<void> {
    const [cached, pages]: [Pages, Pages] = [pagesIn(await this.desk.cache.read()), {}];
    for (const [outing, grounds] of this.#grounds) {
      const page: Pages[string] | undefined = outing.card
        ? [keyOf(outing, grounds), outing.card]
        : cached[outing.id];
      if (page) pages[outing.id] = page;
    }
    await this.desk.cache.write(sealed(JSON.stringify(pages)));
  }
}

export function isWaiting({ letters, card }: KeptOuting): boolean {
  return letters !== undefined && card === undefined;
}
