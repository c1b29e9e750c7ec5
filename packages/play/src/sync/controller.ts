/** Pairing and syncing, for both apps. Nothing here is ever waited for by a game. */
import { exchange, failureOf, requestMailbox } from "../mailboxes/client.ts";
import { FROM_START } from "../mailboxes/protocol.ts";
import { whyUnsaved } from "../storage/store.ts";
import { dropDeletions, historiesOf } from "./joining.ts";
import { accessOf, newPhrase, readPhrase, tokenOfPhrase } from "./phrase.ts";
import { type ReadPage, readPage, type SyncPlatform, SyncRun } from "./run.ts";
import {
  loadPairing,
  loadProgress,
  newProgress,
  type Pairing,
  type Progress,
  savePairing,
  saveProgress,
} from "./saved.ts";
import { errorFor, type Joining, SyncError, type SyncFailure, type SyncStatus } from "./status.ts";

export interface SyncCounts {
  sent: number;
  received: number;
}

/** Moves that come close together go as one. */
const DELAY = 1000;
const RETRY = { first: 10_000, longest: 600_000 };

function failureIn(error: unknown): SyncFailure {
  const code = failureOf(error);
  return code ? { code } : { code: "storage", why: whyUnsaved(error) };
}

const nameOf = ({ server, phrase }: Pairing) => accessOf(server, phrase).name;

/** Its methods take turns, and reject with a `SyncError`. None of them deletes a game. */
export class SyncController {
  readonly #platform: SyncPlatform;
  readonly #listeners = new Set<(counts?: SyncCounts) => void>();
  #status: SyncStatus = { kind: "off" };
  #queue: Promise<unknown> = Promise.resolve();
  #running: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryDelay = RETRY.first;
  #isRequested = false;
  #isClosed = false;
  /** Of the last sync, where the store refused, and so may not have kept even that. */
  #storageFailure: SyncFailure | undefined;

  constructor(platform: SyncPlatform) {
    this.#platform = platform;
  }

  /** Off until `load` or any other method has finished. */
  get status(): SyncStatus {
    return this.#status;
  }

  /** Hears of each new status; with counts after a sync, even one that failed part of the way. */
  subscribe(listener: (counts?: SyncCounts) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Reads how things stand, which another window may have changed. It makes no connection. */
  async load(): Promise<SyncStatus> {
    await this.#publish(false);
    return this.#status;
  }

  /** Makes a phrase and a mailbox, unless this device has them. Call `syncNow` next. */
  start(server: string): Promise<SyncStatus> {
    return this.#inTurn(server, async (signal) => {
      if (typeof (await loadPairing(this.#platform.syncStore)) === "object") return;
      const pairing = { server, phrase: newPhrase(), earlier: [] };
      await (await this.#runFor(pairing, signal)).open();
      await this.#pair(pairing);
    }).then(() => this.#status);
  }

  /** Checks a phrase or a link, and reads its mailbox. `serverFor` is given the link's server. */
  async preview(text: string, serverFor: (linked?: string) => string): Promise<Joining> {
    const read = readPhrase(text);
    if ("problem" in read) throw new SyncError("bad-phrase", read.problem);
    const [server, { phrase }] = [serverFor(read.server), read];
    return this.#inTurn(server, async (signal) => {
      const { store, syncStore, fetch } = this.#platform;
      const paired = await loadPairing(syncStore);
      const own = typeof paired === "object" ? paired.phrase : undefined;
      const [access, pages] = [accessOf(server, phrase), [] as ReadPage[]];
      try {
        do {
          const page = await exchange(access, pages.at(-1)?.cursor ?? FROM_START, [], {
            fetch,
            signal,
          });
          pages.push(readPage(page, this.#platform));
        } while (pages.at(-1)?.more);
      } catch (error) {
        // With its own phrase, a device may take its mailbox to another server.
        if (failureOf(error) !== "missing" || own !== phrase) throw error;
      }
      const histories = await historiesOf(
        store,
        pages.flatMap((page) => page.items),
      );
      const leavesAnother = own !== undefined && own !== phrase;
      return { server, phrase, ...histories, leavesAnother, pages };
    });
  }

  /** Pairs this device and syncs. If only the sync fails, it stays paired. */
  join({ server, phrase, common, pages }: Joining): Promise<SyncCounts> {
    return this.#inTurn(server, async (signal) => {
      const pairing = { server, phrase, earlier: [] };
      await this.#pair(pairing, { common });
      return this.#sync(pairing, signal, pages);
    });
  }

  syncNow(): Promise<SyncCounts> {
    return this.#whilePaired((pairing, signal) => this.#sync(pairing, signal));
  }

  /**
   * Syncs soon, if this device is paired, and again later for as long as the server is out of
   * reach. Call it on opening, on coming back online, and after each write.
   */
  request(delay = DELAY): void {
    if (this.#isClosed || this.#isRequested) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#isRequested = true;
      this.#queue.then(() => this.#syncAutomatically());
    }, delay);
  }

  /** Unpairs this device. The server's copy stays, for the others. */
  off(): Promise<void> {
    this.#running?.abort();
    return this.#inTurn(undefined, () => this.#unpair(undefined));
  }

  /** Deletes the server's copy, and unpairs. Other devices unpair when they next sync. */
  erase(): Promise<void> {
    return this.#whilePaired(async (pairing, signal) => {
      const { earlier } = await this.#runFor(pairing, signal);
      const tokens = [...earlier, tokenOfPhrase(pairing.phrase)];
      const { fetch } = this.#platform;
      await requestMailbox(pairing.server, "erase", { tokens }, { fetch, signal });
      await this.#unpair(undefined);
    });
  }

  /** Moves everything under a new phrase. Every other device is shut out until it is given that. */
  renew(): Promise<SyncCounts> {
    return this.#whilePaired(async (old, signal) => {
      const run = await this.#runFor(old, signal);
      // What only the lost device had is kept.
      await run.receive();
      const earlier = [...run.earlier, tokenOfPhrase(old.phrase)];
      const pairing = { server: old.server, phrase: newPhrase(), earlier, isRenewing: true };
      await this.#pair(pairing, { later: [...run.later] });
      const { sent, received } = await this.#sync(pairing, signal);
      return { sent, received: received + run.counts.received };
    });
  }

  /** Ends any request, and makes no more by itself. */
  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#running?.abort();
  }

  async #syncAutomatically(): Promise<void> {
    this.#isRequested = false;
    if (this.#isClosed) return;
    try {
      await this.syncNow();
      this.#retryDelay = RETRY.first;
    } catch (error) {
      if (!["unreachable", "busy", "not-a-server"].includes(Object(error).code)) return;
      this.request(this.#retryDelay);
      this.#retryDelay = Math.min(this.#retryDelay * 2, RETRY.longest);
    }
  }

  #inTurn<Result>(
    server: string | undefined,
    job: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const turn = this.#queue.then(async () => {
      this.#running = new AbortController();
      try {
        return await job(this.#running.signal);
      } catch (error) {
        throw error instanceof SyncError ? error : errorFor(failureIn(error), server);
      } finally {
        await this.#publish(false);
      }
    });
    this.#queue = turn.catch(() => {});
    return turn;
  }

  #whilePaired<Result>(job: (pairing: Pairing, signal: AbortSignal) => Promise<Result>) {
    const { syncStore } = this.#platform;
    return this.#inTurn(undefined, async (signal) => {
      const pairing = await loadPairing(syncStore);
      if (typeof pairing !== "object") throw errorFor({ code: pairing ?? "off" });
      try {
        return await job(pairing, signal);
      } catch (error) {
        const failure = failureIn(error);
        const { code } = failure;
        // It may have been another window here that made the new phrase.
        const isOwn = await this.#isPairedAs(pairing);
        if (isOwn && (code === "erased" || code === "replaced")) await this.#unpair(code);
        throw errorFor(failure, pairing.server);
      }
    });
  }

  async #runFor(pairing: Pairing, signal: AbortSignal): Promise<SyncRun> {
    const progress = await loadProgress(this.#platform.syncStore, nameOf(pairing));
    return new SyncRun(this.#platform, pairing, progress, signal);
  }

  async #pair(pairing: Pairing, carried?: Partial<Progress>): Promise<void> {
    const { store, syncStore } = this.#platform;
    if ((await syncStore.read("progress")) === undefined) await dropDeletions(store);
    await saveProgress(syncStore, { ...newProgress(nameOf(pairing)), ...carried });
    await savePairing(syncStore, pairing);
  }

  /** Empty progress stays, to show that this device has been paired. */
  async #unpair(ended: "erased" | "replaced" | undefined): Promise<void> {
    const { syncStore } = this.#platform;
    const wasPaired = typeof (await loadPairing(syncStore)) === "object";
    await savePairing(syncStore, ended);
    if (wasPaired) await saveProgress(syncStore, newProgress(""));
  }

  async #sync(pairing: Pairing, signal: AbortSignal, pages?: readonly ReadPage[]) {
    const { syncStore, also = [] } = this.#platform;
    const run = await this.#runFor(pairing, signal);
    this.#storageFailure = undefined;
    await this.#publish(true);
    try {
      if (pairing.isRenewing) {
        // The old mailbox ends first, so that nothing renewed can reach it.
        await run.open();
        for (const data of also) await data.renew();
        await savePairing(syncStore, { ...pairing, isRenewing: undefined });
      }
      await run.sync(pages);
      return run.counts;
    } catch (error) {
      if (!signal.aborted) await this.#keepFailure(pairing, failureIn(error));
      throw error;
    } finally {
      for (const listener of this.#listeners) listener(run.counts);
    }
  }

  async #keepFailure(pairing: Pairing, failure: SyncFailure): Promise<void> {
    const { syncStore } = this.#platform;
    if (failure.code === "storage") this.#storageFailure = failure;
    // Another window may have come further meanwhile, or be under another phrase by now.
    const progress = await loadProgress(syncStore, nameOf(pairing));
    if (!(await this.#isPairedAs(pairing))) return;
    await saveProgress(syncStore, { ...progress, failure: failure.code }).catch(() => {
      this.#storageFailure = failure;
    });
  }

  async #isPairedAs({ phrase }: Pairing): Promise<boolean> {
    const pairing = await loadPairing(this.#platform.syncStore);
    return typeof pairing === "object" && pairing.phrase === phrase;
  }

  async #readStatus(isSyncing: boolean): Promise<SyncStatus> {
    const { syncStore } = this.#platform;
    const pairing = await loadPairing(syncStore);
    if (typeof pairing !== "object") return { kind: "off", ended: pairing };
    const { syncedAt, failure, skipped, later } = await loadProgress(syncStore, nameOf(pairing));
    return {
      ...{ kind: "on", server: pairing.server, phrase: pairing.phrase, isSyncing, syncedAt },
      failure: this.#storageFailure ?? (failure ? ({ code: failure } as SyncFailure) : undefined),
      skipped: skipped.length,
      later: later.length,
    };
  }

  async #publish(isSyncing: boolean): Promise<void> {
    this.#status = await this.#readStatus(isSyncing).catch((error) => {
      const status = this.#status;
      return status.kind === "on" ? { ...status, isSyncing, failure: failureIn(error) } : status;
    });
    for (const listener of this.#listeners) listener();
  }
}
