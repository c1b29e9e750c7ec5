import type { Game, Shelf } from "@wordie/core";
import {
  applyEvent,
  changeOf,
  coachTask,
  type Denied,
  dueAt,
  foldRoom,
  planCoach,
  type Room,
  type RoomChange,
  type RoomDealer,
  type RoomEvent,
  refused,
  settle,
} from "@wordie/core/rooms";
import type { Log } from "../../platform/log.ts";
import { LIMITS } from "./limits.ts";
import type { RoomStore } from "./store.ts";

/** `answer` sees the room just after the events, and gives what to do once they are stored. */
type Outcome = { ok: true; events: RoomEvent[]; answer?(room: Room): () => void } | Denied;

export interface Request {
  /** It is asked again if another process added to the log first, so it must change nothing. */
  decide(room: Room, dealer: RoomDealer): Outcome | Promise<Outcome>;
  refuse(denied: Denied): void;
}

export interface Surroundings {
  store: RoomStore;
  log: Log;
  dealer(): RoomDealer;
  /** The coach's guesses in a game, or none if it fails. */
  playCoach(task: { game: Game; shelf: Shelf }, signal: AbortSignal): Promise<readonly string[]>;
  /** Called for each event, in order, once it is stored. */
  announce(room: LiveRoom, change: RoomChange): void;
}

/** Against other processes, after which the players' devices do the retrying. */
const ATTEMPTS = 20;
/** In milliseconds, before a room that could not reach the database tries again. */
const RETRY_DELAY = 1000;

/**
 * This process's copy of a room. Requests take turns, those that waited are stored together, and
 * nobody hears of an event before it is stored.
 */
export class LiveRoom {
  readonly id: string;
  readonly #code: string;
  readonly #around: Surroundings;
  /** Missing until it is read, and whenever it holds events that could not be stored. */
  #room: Room | undefined;
  #bytes = 0;
  /** The last sequence number that this process has announced. */
  #announced: number | undefined;
  /** The last that another process is known to have stored. */
  #heard = 0;
  #waiting: Request[] = [];
  #isWanted = false;
  #working: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #timerAt: number | undefined;
  #coach: { id: string; cancel: AbortController } | undefined;
  #isClosed = false;

  constructor(id: string, code: string, around: Surroundings) {
    this.id = id;
    this.#code = code;
    this.#around = around;
  }

  get isBusy(): boolean {
    return this.#working !== undefined;
  }

  /** The time of its last event, if it has been read. */
  get activeAt(): number | undefined {
    return this.#room?.at;
  }

  submit(request: Request): void {
    if (this.#isClosed) request.refuse(refused("unavailable"));
    else {
      this.#waiting.push(request);
      this.wake();
    }
  }

  /** The log has reached this sequence number. */
  hear(sequence: number): void {
    if (sequence <= (this.#announced ?? 0)) return;
    this.#heard = Math.max(this.#heard, sequence);
    this.#working ??= this.#work();
  }

  /** Catches up with the log, and does whatever is due. */
  wake(): void {
    this.#isWanted = true;
    this.#working ??= this.#work();
  }

  /** Answers what is waiting, and takes no more. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#working;
    clearTimeout(this.#timer);
    this.#coach?.cancel.abort();
  }

  get #isBehind(): boolean {
    return this.#heard > (this.#announced ?? 0);
  }

  async #work(): Promise<void> {
    do {
      const requests = this.#waiting;
      [this.#waiting, this.#isWanted] = [[], false];
      try {
        await this.#serve(requests);
      } catch (err) {
        // Whether the append was stored is unknown. A command's id makes it safe to send again.
        this.#around.log.error({ err }, "a room could not be served");
        [this.#room, this.#heard] = [undefined, 0];
        for (const request of requests) request.refuse(refused("unavailable"));
        this.#wakeAt(this.#around.dealer().now + RETRY_DELAY);
      }
    } while (this.#isWanted || this.#isBehind);
    this.#working = undefined;
  }

  async #serve(requests: readonly Request[]): Promise<void> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const isFresh = !this.#room || this.#isBehind;
      const room = this.#room ?? (await this.#load());
      if (!room) {
        for (const request of requests) request.refuse(refused("no-room"));
        return;
      }
      if (isFresh) await this.#catchUp(room);
      const after = room.sequence;
      const { events, effects } = await this.#decide(room, requests);
      if (events.length > 0) {
        const bytes = await this.#around.store.append(this.id, after, events);
        if (bytes === undefined) {
          this.#room = undefined;
          continue;
        }
        this.#bytes += bytes;
        // Without an append to prove it, a refusal or a view could come from a copy that is behind.
      } else if (!isFresh && (await this.#catchUp(room))) continue;
      this.#announced = room.sequence;
      for (const effect of effects) effect();
      this.#wakeAt(dueAt(room));
      this.#askCoach(room);
      return;
    }
    throw new Error("Other processes kept adding to the log first.");
  }

  /** Folds the log as far as it was announced. Nothing if the room has been deleted. */
  async #load(): Promise<Room | undefined> {
    const { events, bytes } = await this.#around.store.read(this.id, 0);
    this.#heard = 0;
    if (events.length === 0) return undefined;
    const unannounced = events.splice(this.#announced ?? events.length);
    const room = foldRoom(this.#code, events);
    [this.#room, this.#bytes] = [room, bytes];
    this.#takeIn(room, unannounced);
    return room;
  }

  /** Whether there was anything new. */
  async #catchUp(room: Room): Promise<boolean> {
    this.#heard = 0;
    const { events, bytes } = await this.#around.store.read(this.id, room.sequence);
    this.#bytes += bytes;
    this.#takeIn(room, events);
    return events.length > 0;
  }

  #takeIn(room: Room, stored: readonly RoomEvent[]): void {
    for (const event of stored) {
      applyEvent(room, event);
      this.#around.announce(this, changeOf(room, event));
    }
    this.#announced = room.sequence;
  }

  /** Applies the requests to the copy. `effects` are all that the outside may see of them, in order. */
  async #decide(room: Room, requests: readonly Request[]) {
    const { announce, log } = this.#around;
    const dealer = this.#around.dealer();
    const events: RoomEvent[] = [];
    const effects: (() => void)[] = [];
    const apply = (event: RoomEvent) => {
      applyEvent(room, event);
      const change = changeOf(room, event);
      events.push(event);
      effects.push(() => announce(this, change));
    };
    const settleAll = async () => {
      while ((dueAt(room) ?? Infinity) <= Math.max(dealer.now, room.at)) {
        for (const event of await settle(room, dealer)) apply(event);
      }
    };
    await settleAll();
    for (const request of requests) {
      let outcome: Outcome;
      try {
        outcome = await request.decide(room, dealer);
      } catch (err) {
        // The room is unchanged, so the others play on.
        log.error({ err }, "a request could not be decided");
        outcome = refused("unavailable");
      }
      const isFull = this.#bytes > LIMITS.logBytes;
      const decided =
        isFull && outcome.ok && outcome.events.length > 0 ? refused("closed") : outcome;
      if (!decided.ok) {
        effects.push(() => request.refuse(decided));
        continue;
      }
      decided.events.forEach(apply);
      if (decided.answer) effects.push(decided.answer(room));
      await settleAll();
    }
    return { events, effects };
  }

  /** The timer is only a reminder: what is due is worked out from the stored times. */
  #wakeAt(at: number | undefined): void {
    if (at === this.#timerAt) return;
    clearTimeout(this.#timer);
    this.#timerAt = at;
    if (at === undefined || this.#isClosed) return;
    const ring = () => {
      this.#timerAt = undefined;
      this.wake();
    };
    this.#timer = setTimeout(ring, Math.max(1, at - this.#around.dealer().now));
  }

  #askCoach(room: Room): void {
    const task = room.settings.coach ? coachTask(room, this.#around.dealer().shelf) : undefined;
    if (task?.game.id === this.#coach?.id) return;
    this.#coach?.cancel.abort();
    this.#coach = undefined;
    if (!task) return;
    const coach = { id: task.game.id, cancel: new AbortController() };
    this.#coach = coach;
    void this.#around.playCoach(task, coach.cancel.signal).then((guesses) => {
      if (coach.cancel.signal.aborted) return;
      this.submit({
        decide: async (now, dealer) => ({
          ok: true,
          events: await planCoach(now, { id: coach.id, guesses }, dealer),
        }),
        refuse: ({ reason }) => {
          // So that it is asked again once the database is back.
          if (reason === "unavailable" && this.#coach === coach) this.#coach = undefined;
        },
      });
    });
  }
}
