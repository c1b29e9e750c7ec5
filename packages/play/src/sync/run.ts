/**
 * One sync: read the mailbox to its end, then append whatever this device has that it lacks.
 *
 * Nothing is noted when a player moves. What is owed is found by comparing the store with the
 * fingerprints of what the mailbox holds, so no change is missed, whatever was killed and when.
 */
import { continues, type Game, type Summary, summarize } from "@wordie/core";
import {
  type DeletedGames,
  dealOf,
  distinctGames,
  EXTRA_KINDS,
  type ExtraKind,
  writeRecord,
} from "@wordie/core/records";
import {
  type Access,
  exchange,
  failureOf,
  MailboxError,
  type Network,
  type Page,
  requestMailbox,
} from "../mailboxes/client.ts";
import { FROM_START } from "../mailboxes/protocol.ts";
import { copiesOfDeals, joinStored } from "../storage/archive.ts";
import { deletedGamesIn } from "../storage/deleted-games.ts";
import { mergeExtras } from "../storage/extras.ts";
import type { ChooseRecord, Store } from "../storage/store.ts";
import { roundsOf } from "../storage/transfer.ts";
import {
  fingerprintOf,
  fingerprintOfGame,
  type Item,
  latestCopies,
  type ReadItem,
  readItem,
} from "./items.ts";
import { dropFromImports } from "./joining.ts";
import { accessOf } from "./phrase.ts";
import { type Pairing, type Progress, type SyncStore, saveProgress } from "./saved.ts";

/** Something besides records that travels between a person's devices, such as their groups. */
export interface SyncedData {
  name: string;
  /** JSON values. Each is sent unless the mailbox has the very same. */
  read(): Promise<unknown[]>;
  /** Values from paired devices, unchecked, in any order and perhaps again. */
  merge(values: readonly unknown[]): Promise<void>;
  /** Changes whatever a device that a new phrase shuts out could still use. */
  renew(): Promise<void>;
}

/** What an app supplies. */
export interface SyncPlatform {
  /** Not a `watchedStore`: what sync writes is no reason to sync. */
  store: Store;
  syncStore: SyncStore;
  clock(): Date;
  also?: readonly SyncedData[];
  /** Wraps each write of lists or their deletions, for an app whose preferences follow lists. */
  changingLists?: (<Result>(change: () => Promise<Result>) => Promise<Result>) | undefined;
  fetch?: typeof fetch | undefined;
}

/** A page of the mailbox with its items checked, each under the tag of its entry. */
export interface ReadPage extends Pick<Page, "cursor" | "more" | "restarted"> {
  items: (ReadItem & { tag?: string })[];
}

export function readPage(page: Page, { also = [] }: SyncPlatform): ReadPage {
  const names = also.map(({ name }) => name);
  const items = page.entries.flatMap(({ tag, value }) =>
    (Array.isArray(value) ? value : [undefined]).map((one) => ({ tag, ...readItem(one, names) })),
  );
  return { cursor: page.cursor, more: page.more, restarted: page.restarted, items };
}

/** Deletions go before all else, so that no device takes in what they have deleted. */
const KINDS: ExtraKind[] = [
  "deletion",
  ...EXTRA_KINDS.filter((kind) => kind !== "deletion" && kind !== "import"),
];
/** The text of one entry, unless a single item is longer. It deflates to about a tenth. */
const ENTRY_LENGTH = 2 ** 20;
/** How often the mailbox may turn out to have changed, or gone, before a run gives up. */
const TRIES = 25;

interface Owed {
  section: string;
  fingerprint: number;
  /** An `Item`, of this release or a newer one. */
  item: unknown;
}

function batchesOf(owed: readonly Owed[]): Owed[][] {
  const batches: Owed[][] = [];
  let length = Infinity;
  for (const one of owed) {
    const own = JSON.stringify(one.item).length;
    length += own;
    if (length <= ENTRY_LENGTH) batches.at(-1)?.push(one);
    else {
      batches.push([one]);
      length = own;
    }
  }
  return batches;
}

export class SyncRun {
  /** Records that the mailbox lacked, and records that changed something here. */
  readonly counts = { sent: 0, received: 0 };
  readonly #platform: SyncPlatform;
  readonly #pairing: Pairing;
  readonly #access: Access;
  readonly #network: Network;
  readonly #progress: Progress;
  readonly #held: Map<string, Set<number>>;

  constructor(platform: SyncPlatform, pairing: Pairing, progress: Progress, signal: AbortSignal) {
    this.#platform = platform;
    this.#pairing = pairing;
    this.#access = accessOf(pairing.server, pairing.phrase);
    this.#network = { fetch: platform.fetch, signal };
    this.#progress = { ...progress, failure: undefined };
    this.#held = new Map(Object.entries(progress.held).map(([key, all]) => [key, new Set(all)]));
  }

  /** The tokens of every earlier phrase that any paired device knows of. */
  get earlier(): string[] {
    return [...new Set([...this.#pairing.earlier, ...this.#progress.earlier])];
  }

  get later(): readonly unknown[] {
    return this.#progress.later;
  }

  /** Makes the mailbox unless it is there, and the markers of earlier ones. */
  async open(): Promise<void> {
    const { server, tokens } = this.#access;
    await requestMailbox(server, "open", { tokens: [...this.earlier, ...tokens] }, this.#network);
  }

  /** Takes in all that is new in the mailbox. */
  async receive(): Promise<void> {
    for (let [isDone, losses] = [false, 0]; !isDone; ) {
      const page = await this.#exchange();
      if (!page && ++losses > TRIES) throw new MailboxError("busy");
      isDone = page !== undefined && (await this.take(readPage(page, this.#platform)));
    }
  }

  /** `pages` are the mailbox's first, where they were read to say what would be joined. */
  async sync(pages: readonly ReadPage[] = []): Promise<void> {
    await dropFromImports(this.#platform.store, this.#progress.common ?? []);
    await this.#retryLater();
    for (const page of pages) await this.take(page);
    for (let tries = 0; tries < TRIES; tries++) {
      await this.receive();
      if (!(await this.#send())) continue;
      this.#progress.common = undefined;
      this.#progress.syncedAt = this.#platform.clock().toISOString();
      return this.#save();
    }
    throw new MailboxError("busy");
  }

  /** Stores a page, and says whether that was the end of the mailbox. */
  async take({ items, cursor, more, restarted }: ReadPage): Promise<boolean> {
    if (restarted) this.#startOver([]);
    const progress = this.#progress;
    const isNewLoss = items.some(
      ({ type, tag = "" }) =>
        (type === "lost" || type === "damaged") && !progress.skipped.includes(tag),
    );
    const wasAtStart = progress.cursor.number === 0;
    await this.#merge(items);
    progress.cursor = cursor;
    // The lost entry may be one that this device sent, or read while it was whole.
    if (isNewLoss && !wasAtStart) this.#startOver();
    if (items.length > 0) await this.#save();
    return !more && progress.cursor === cursor;
  }

  /** Forgets what the mailbox holds, to read it all again and send whatever it turns out to lack. */
  #startOver(skipped = this.#progress.skipped): void {
    this.#held.clear();
    Object.assign(this.#progress, { cursor: FROM_START, stamps: {}, skipped });
  }

  #heldIn(section: string): Set<number> {
    const held = this.#held.get(section) ?? new Set();
    this.#held.set(section, held);
    return held;
  }

  #save(): Promise<void> {
    const held = Object.fromEntries(Array.from(this.#held, ([key, all]) => [key, [...all]]));
    return saveProgress(this.#platform.syncStore, { ...this.#progress, held });
  }

  /** Gives nothing if the server had lost the mailbox, which is then made again. */
  async #exchange(entry?: readonly unknown[]): Promise<Page | undefined> {
    try {
      const values = entry ? [entry] : [];
      return await exchange(this.#access, this.#progress.cursor, values, this.#network);
    } catch (error) {
      if (failureOf(error) !== "missing") throw error;
      await this.open();
      this.#startOver([]);
      return undefined;
    }
  }

  /** This release may be the one that was awaited. */
  async #retryLater(): Promise<void> {
    const names = this.#platform.also?.map(({ name }) => name) ?? [];
    const items = this.#progress.later.map((value) => readItem(value, names));
    const readable = items.filter(({ type }) => type !== "newer");
    if (readable.length === 0) return;
    await this.#merge(readable);
    this.#progress.later = items.flatMap((one) => (one.type === "newer" ? [one.value] : []));
    // Whether the mailbox holds them is not known in the terms in which they are now stored.
    this.#startOver();
  }

  async #merge(items: ReadPage["items"]): Promise<void> {
    const { store, also = [], changingLists } = this.#platform;
    const extras = items.flatMap((one) => (one.type === "extra" ? one.extra : []));
    if (extras.length > 0) {
      const merge = () => mergeExtras(store, extras);
      const ofLists = extras.some(({ kind }) => kind === "list" || kind === "deletion");
      this.counts.received += await (ofLists && changingLists ? changingLists(merge) : merge());
      for (const extra of extras) {
        this.#heldIn(extra.kind).add(fingerprintOf(writeRecord(extra).record));
      }
    }
    await this.#mergeGames(items.filter((one) => one.type === "game"));
    await dropFromImports(
      store,
      items.flatMap((one) => (one.type === "common" ? one.ids : [])),
    );
    for (const data of also) {
      const own = items.filter((one) => one.type === "data" && one.name === data.name);
      if (own.length > 0) await data.merge(own.map((one) => "value" in one && one.value));
    }
    this.#note(items);
  }

  async #mergeGames(items: readonly { game: Game; changes: number }[]): Promise<void> {
    if (items.length === 0) return;
    const { store } = this.#platform;
    const [deleted, held] = [await deletedGamesIn(store), this.#heldIn("game")];
    const live = items.filter(({ game }) => !deleted.has(game));
    for (const { game, changes } of live) held.add(fingerprintOfGame(summarize(game), changes));
    const changed = new Set<Game>();
    // A set's name may change with no move. The later in the mailbox wins, and unsent is later.
    const isOutdated = (own: Summary, game: Game) =>
      own.digest !== summarize(game).digest &&
      held.has(fingerprintOfGame(own, deleted.changesTo(own.id)));
    const choose: ChooseRecord = (offered, stored) => {
      const game = offered.record;
      const twin = distinctGames(stored.games).find(
        (copy) =>
          copy.moves.length === game.moves.length && continues({ ...game, id: copy.id }, copy),
      );
      const next = twin
        ? isOutdated(summarize(twin), game) && writeRecord({ ...game, id: twin.id })
        : joinStored(offered, stored);
      if (next) changed.add(game);
      return next || undefined;
    };
    for (const round of roundsOf(latestCopies(live.map(({ game }) => game)))) {
      await store.saveAll(round.map(writeRecord), choose, () => {});
    }
    this.counts.received += changed.size;
  }

  /** Takes note of the items that are no records. */
  #note(items: ReadPage["items"]): void {
    const progress = this.#progress;
    const [earlier, skipped] = [new Set(progress.earlier), new Set(progress.skipped)];
    const later = new Map(progress.later.map((value) => [fingerprintOf(value), value]));
    const hold = (item: unknown) => this.#heldIn("other").add(fingerprintOf(item));
    for (const one of items) {
      if (one.type === "data") hold({ type: one.type, name: one.name, value: one.value });
      if (one.type === "earlier") {
        earlier.add(one.token);
        hold({ type: one.type, token: one.token });
      }
      if (one.type === "lost") hold({ type: one.type, tag: one.tag });
      if ((one.type === "lost" || one.type === "damaged") && one.tag) skipped.add(one.tag);
      if (one.type === "newer") {
        later.set(fingerprintOf(one.value), one.value);
        hold(one.value);
      }
    }
    Object.assign(progress, {
      earlier: [...earlier],
      skipped: [...skipped],
      later: [...later.values()],
    });
  }

  /** Those that the mailbox lacks. What is no longer here is forgotten, to be sent if it returns. */
  #lacking<One extends { fingerprint: number }>(section: string, all: readonly One[]): One[] {
    const [before, still] = [this.#heldIn(section), new Set<number>()];
    this.#held.set(section, still);
    return all.filter(({ fingerprint }) => !(before.has(fingerprint) && still.add(fingerprint)));
  }

  async #owedGames(deleted: DeletedGames): Promise<Owed[]> {
    const { store } = this.#platform;
    const { summaries } = await store.catalog();
    const listed = summaries.map((summary) => ({
      deal: dealOf(summary.id),
      fingerprint: fingerprintOfGame(summary, deleted.changesTo(summary.id)),
    }));
    const deals = new Set(this.#lacking("game", listed).map(({ deal }) => deal));
    const copies = await copiesOfDeals(store, deals);
    // A deletion changes the fingerprints of its deal, so this is where one is carried out.
    const unwanted = copies.filter((game) => deleted.has(game));
    if (unwanted.length > 0) await store.deleteGames(unwanted.map(writeRecord));
    return copies.flatMap((game) => {
      const changes = deleted.changesTo(game.id);
      const fingerprint = fingerprintOfGame(summarize(game), changes);
      if (deleted.has(game) || this.#heldIn("game").has(fingerprint)) return [];
      const item: Item = { type: "game", record: game, ...(changes > 0 && { changes }) };
      return { section: "game", fingerprint, item };
    });
  }

  /** Also gives the stamps to keep once these are sent. */
  async #owedExtras() {
    const { store } = this.#platform;
    const stamps: Progress["stamps"] = {};
    const owed: Owed[][] = [];
    for (const kind of KINDS) {
      const stamp = await store.stampOfExtras?.(kind);
      if (stamp !== undefined) stamps[kind] = stamp;
      if (stamp !== undefined && stamp === this.#progress.stamps[kind]) continue;
      const { extras, problems } = await store.extras(kind);
      if (problems.length > 0) delete stamps[kind];
      const all = extras.map((extra) => {
        const { record } = writeRecord(extra);
        const item: Item = { type: "extra", record };
        return { section: kind, fingerprint: fingerprintOf(record), item };
      });
      owed.push(this.#lacking(kind, all));
    }
    return { extras: owed.flat(), stamps };
  }

  async #owedOthers(): Promise<Owed[]> {
    const items: Item[] = [
      ...this.earlier.map((token) => ({ type: "earlier" as const, token })),
      ...this.#progress.skipped.map((tag) => ({ type: "lost" as const, tag })),
    ];
    const { common: ids } = this.#progress;
    if (ids?.length) items.push({ type: "common", ids });
    for (const data of this.#platform.also ?? []) {
      for (const value of await data.read()) items.push({ type: "data", name: data.name, value });
    }
    const all = [...items, ...this.#progress.later].map((item) => {
      return { section: "other", fingerprint: fingerprintOf(item), item };
    });
    return this.#lacking("other", all);
  }

  /** Says whether all was sent, or another device wrote first. */
  async #send(): Promise<boolean> {
    const deleted = await deletedGamesIn(this.#platform.store);
    const { extras, stamps } = await this.#owedExtras();
    const owed = [...(await this.#owedOthers()), ...extras, ...(await this.#owedGames(deleted))];
    let tooLarge: unknown;
    for (const batch of batchesOf(owed)) {
      const page = await this.#exchange(batch.map(({ item }) => item)).catch((error) => {
        if (failureOf(error) !== "too-large") throw error;
        tooLarge = error;
        return null;
      });
      // One huge list must not hold back the games behind it.
      if (page === null) continue;
      if (!page?.appended) return false;
      for (const { section, fingerprint } of batch) this.#heldIn(section).add(fingerprint);
      this.counts.sent += batch.filter(({ section }) => section !== "other").length;
      this.#progress.cursor = page.cursor;
      await this.#save();
    }
    if (tooLarge) throw tooLarge;
    this.#progress.stamps = stamps;
    return true;
  }
}
