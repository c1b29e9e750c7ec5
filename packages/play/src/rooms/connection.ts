/** One seat's connection: it keeps a view of the room current, and has each command done once. */
import { printable } from "@wordie/core";
import {
  type Denied,
  type Done,
  type Entered,
  type OwnGame,
  PROTOCOL,
  type RequestOf,
  type RoomChange,
  type RoomClientEvents,
  type RoomCommand,
  type RoomRefusal,
  type RoomReply,
  type RoomRequest,
  type RoomServerEvents,
  type RoomView,
  readRequest,
  withChange,
} from "@wordie/core/rooms";
import { io, type Socket } from "socket.io-client";
import { randomId } from "./seats.ts";

/** A refusal, or what a device finds by itself. */
export type RoomProblem = RoomRefusal | { reason: "unreachable"; server: string };

/** The room as this seat knows it. */
export interface Seated extends Pick<Entered, "seat" | "room" | "own" | "address"> {
  /** What to add to this device's clock to get the server's. */
  offset: number;
}

export interface ConnectionListener {
  onChange(seated: Seated, isOnline: boolean): void;
  /** The seat was never had, or is lost. Nothing follows. */
  onOut(problem: RoomProblem): void;
}

const ANSWER_MILLISECONDS = 10_000;
const RETRY_MILLISECONDS = 1000;

/** A server's text reaches a terminal, and a link may name any server. */
const cleaned = <Value>(sent: Value): Value =>
  JSON.parse(JSON.stringify(sent), (_, value) =>
    typeof value === "string" ? printable(value) : value,
  );

const movesIn = ({ view }: OwnGame) => view.guesses.length + Number(view.gaveUp);

/** Whether another window of this seat has made a move, whose letters this one lacks. */
function lacksOwnMove({ room: { round, settings }, seat, own }: Seated): boolean {
  const progress = settings.together ? undefined : round?.progress.find((one) => one.seat === seat);
  if (!round || !progress) return false;
  const { guesses, status } = own?.round === round.id ? own.view : round.board;
  return (
    progress.turns.length > guesses.length ||
    (progress.status !== "playing" && status === "playing")
  );
}

export class RoomConnection {
  readonly #socket: Socket<RoomServerEvents, RoomClientEvents>;
  readonly #listener: ConnectionListener;
  readonly #clock: () => Date;
  #greeting: RequestOf<"open" | "enter">;
  #seated: Seated | undefined;
  #isOnline = false;
  #isClosed = false;
  #isSending = false;
  /** The changes that come while a whole view is on its way. */
  #early: RoomChange[] | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** Whatever waits for the state to change. */
  readonly #waiting = new Set<() => void>();

  constructor(
    server: string,
    greeting: RequestOf<"open" | "enter">,
    clock: () => Date,
    listener: ConnectionListener,
  ) {
    const { origin, pathname } = new URL("api/socket.io/", server);
    [this.#greeting, this.#clock, this.#listener] = [greeting, clock, listener];
    // Polling is only for a network that blocks WebSockets: it needs sticky sessions.
    this.#socket = io(origin, {
      path: pathname,
      forceNew: true,
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      timeout: ANSWER_MILLISECONDS,
      reconnectionDelay: 300,
      reconnectionDelayMax: 3000,
    });
    this.#socket
      .on("connect", () => void this.#enter())
      .on("change", (change) => this.#hear(cleaned(change)))
      .on("connect_error", () => {
        if (!this.#seated) this.#giveUp({ reason: "unreachable", server });
        else if (!this.#socket.active) void this.#reconnect();
      })
      .on("disconnect", () => {
        this.#early = undefined;
        this.#setOffline();
        // Socket.IO does not return by itself to a server that sent it away.
        if (!this.#socket.active) void this.#reconnect();
      });
  }

  /** Settles once the view shows what it did, however many connections that takes. */
  send(command: RoomCommand): Promise<RoomRefusal | undefined> {
    const sending = this.#queue.then(() => this.#send(command));
    this.#queue = sending;
    return sending;
  }

  /** Asks for the whole view again, which also finds out a connection that died unnoticed. */
  refresh(): void {
    if (this.#socket.connected && !this.#early) void this.#enter();
  }

  /** Settles with true once the condition holds, and with false on closing or when time is up. */
  until(holds: () => boolean, milliseconds?: number): Promise<boolean> {
    return new Promise((resolve) => {
      const finish = (result: boolean) => {
        clearTimeout(timer);
        this.#waiting.delete(check);
        resolve(result);
      };
      const check = () => (holds() ? finish(true) : this.#isClosed && finish(false));
      const timer =
        milliseconds === undefined ? undefined : setTimeout(finish, milliseconds, false);
      this.#waiting.add(check);
      check();
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#isOnline = false;
    this.#socket.off().disconnect();
    for (const check of this.#waiting) check();
  }

  #pause(): Promise<unknown> {
    return this.until(() => false, RETRY_MILLISECONDS);
  }

  async #reconnect(): Promise<void> {
    await this.#pause();
    if (!this.#isClosed) this.#socket.connect();
  }

  /** Nothing if no answer came. A silent connection is dropped, so that a new one is made. */
  async #ask<Reply extends RoomReply>(request: RoomRequest): Promise<Reply | Denied | undefined> {
    // A server hangs up on a huge message, which would then be sent again for ever.
    const read = readRequest(request);
    if (!read.ok) return read;
    const { id } = this.#socket;
    try {
      const reply = await this.#socket.timeout(ANSWER_MILLISECONDS).emitWithAck("room", request);
      // After a sleep, Socket.IO keeps a request for its next connection, which has no seat yet.
      return this.#socket.id === id ? (cleaned(reply) as Reply) : undefined;
    } catch {
      if (this.#socket.connected && this.#socket.id === id) this.#socket.io.engine.close();
      return undefined;
    }
  }

  async #enter(): Promise<void> {
    const early: RoomChange[] = [];
    this.#early = early;
    const asked = this.#clock().getTime();
    const reply = await this.#ask<Entered>(this.#greeting);
    if (!reply || this.#isClosed || this.#early !== early) return;
    if (!reply.ok) {
      const passes = reply.reason === "unavailable" || reply.reason === "too-frequent";
      // A device that shares its address with a guesser of codes keeps trying for its own seat.
      if (!this.#seated || !(passes || reply.reason === "too-many-codes"))
        return this.#giveUp(reply);
      await this.#pause();
      return this.#early === early && !this.#isClosed ? this.#enter() : undefined;
    }
    const { seat, room, own, address, now } = reply;
    const offset = now - (asked + this.#clock().getTime()) / 2;
    // With no name, a seat that has gone is not taken anew behind the player's back.
    this.#greeting = {
      kind: "enter",
      protocol: PROTOCOL,
      token: this.#greeting.token,
      code: room.code,
    };
    this.#early = undefined;
    this.#isOnline = true;
    this.#set({ seat, room, own, address, offset });
    for (const change of early) this.#hear(change);
  }

  #hear(change: RoomChange): void {
    const seated = this.#seated;
    if (this.#early) this.#early.push(change);
    else if (!seated || this.#isClosed || change.sequence <= seated.room.sequence) return;
    else if (change.sequence > seated.room.sequence + 1) this.refresh();
    else if ((change.kind === "removed" || change.kind === "left") && change.seat === seated.seat) {
      this.#giveUp({ reason: change.kind === "left" ? "no-seat" : "removed" });
    } else {
      this.#set({ ...seated, room: withChange(seated.room, change) });
      this.#checkOwn();
    }
  }

  #checkOwn(): void {
    if (!this.#isSending && this.#seated && lacksOwnMove(this.#seated)) this.refresh();
  }

  /** An answer may be overtaken by a whole view. */
  #later(own: OwnGame | null): OwnGame | null {
    const held = this.#seated?.own ?? null;
    return !own || (held?.round === own.round && movesIn(held) >= movesIn(own)) ? held : own;
  }

  async #send(command: RoomCommand): Promise<RoomRefusal | undefined> {
    const request = { kind: "command", id: randomId(6), command } as const;
    this.#isSending = true;
    try {
      while (await this.until(() => this.#isOnline)) {
        const reply = await this.#ask<Done>(request);
        if (reply?.ok) return await this.#show(reply);
        if (reply?.reason === "unavailable") await this.#pause();
        else if (reply) return reply;
      }
      return { reason: "no-seat" };
    } finally {
      this.#isSending = false;
      this.#checkOwn();
    }
  }

  async #show({ own, sequence }: Done): Promise<undefined> {
    const room = () => this.#seated?.room as RoomView;
    if (this.#isClosed) return;
    this.#set({ ...(this.#seated as Seated), own: this.#later(own) });
    const isShown = () => room().sequence >= sequence;
    while (!(await this.until(isShown, RETRY_MILLISECONDS)) && !this.#isClosed) this.refresh();
  }

  #set(seated: Seated): void {
    this.#seated = seated;
    this.#listener.onChange(seated, this.#isOnline);
    for (const check of this.#waiting) check();
  }

  #setOffline(): void {
    this.#isOnline = false;
    if (this.#seated) this.#set(this.#seated);
  }

  #giveUp(problem: RoomProblem): void {
    this.close();
    this.#listener.onOut(problem);
  }
}
