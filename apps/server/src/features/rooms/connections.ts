import { hash } from "node:crypto";
import type { Server as HttpServer } from "node:http";
import {
  decide,
  doneReply,
  drawRoomCode,
  enteredReply,
  enterRoom,
  markPresence,
  openRoom,
  type RequestOf,
  type RoomChange,
  type RoomClientEvents,
  type RoomReply,
  type RoomServerEvents,
  readRequest,
  readRoomCode,
  refused,
} from "@wordie/core/rooms";
import { Counter, Gauge } from "prom-client";
import { Server, type Socket } from "socket.io";
import { clientAddress, RateLimit } from "../../platform/limits.ts";
import type { Platform } from "../../platform/platform.ts";
import { LIMITS } from "./limits.ts";
import { LiveRoom, type Surroundings } from "./live-room.ts";

interface Client {
  socket: Socket<RoomClientEvents, RoomServerEvents>;
  address: string;
  place?: { room: LiveRoom; seat: number; key: string } | undefined;
}

type Answer = (reply: RoomReply) => void;

/** In milliseconds, so that a reload or a moment's drop is no news to the room. */
const AWAY_AFTER = 2000;

/** The database holds only this, so a copy of it opens no seat. */
const keyOf = (token: string) => hash("sha256", token, "base64url");

/** Takes clients' requests to their rooms, and rooms' changes to their clients. */
export class Connections {
  readonly #platform: Platform;
  readonly #around: Surroundings;
  readonly #io: Server<RoomClientEvents, RoomServerEvents>;
  /** The rooms that this process has a copy of, by id. */
  readonly #rooms = new Map<string, { room: LiveRoom; clients: Set<Client> }>();
  readonly #openByAddress = new Map<string, number>();
  readonly #requests = new RateLimit(LIMITS.requests);
  readonly #wrongCodes = new RateLimit(LIMITS.wrongCodes);
  readonly #openings = new RateLimit(LIMITS.openings);
  readonly #answers: Counter<"outcome">;
  #isStopping = false;

  constructor(platform: Platform, around: Omit<Surroundings, "announce">) {
    const { http, settings, metrics } = platform;
    this.#platform = platform;
    this.#around = { ...around, announce: (room, change) => this.#announce(room, change) };
    this.#io = new Server(http.server as HttpServer, {
      path: `${settings.basePath}/api/socket.io/`,
      serveClient: false,
      // A seat is opened by a token and never by a cookie, so a page from any origin may ask.
      cors: { origin: "*" },
      maxHttpBufferSize: LIMITS.messageBytes,
      allowRequest: (request, allow) => {
        const open = this.#openByAddress.get(clientAddress(request, settings)) ?? 0;
        if (this.#isStopping) allow("unavailable", false);
        else allow("too-many-connections", open < LIMITS.connections);
      },
    });
    this.#io.engine.on("connection", (connection) => {
      const address = clientAddress(connection.request, settings);
      this.#countOpen(address, 1);
      connection.once("close", () => this.#countOpen(address, -1));
    });
    this.#io.on("connection", (socket) =>
      this.#welcome({ socket, address: clientAddress(socket.request, settings) }),
    );

    const registers = [metrics];
    const gauge = (name: string, help: string, read: () => number) => {
      const made: Gauge = new Gauge({ name, help, registers, collect: () => made.set(read()) });
    };
    gauge("wordie_room_connections", "Open connections", () => this.#io.engine.clientsCount);
    gauge("wordie_rooms_in_memory", "Rooms that this process is serving", () => this.#rooms.size);
    this.#answers = new Counter({
      name: "wordie_room_requests_total",
      help: "Requests to rooms, by `ok` or the reason for their refusal",
      labelNames: ["outcome"],
      registers,
    });
  }

  /** Another process has added to a room's log. */
  hear(id: string, sequence: number): void {
    this.#rooms.get(id)?.room.hear(sequence);
  }

  catchUp(): void {
    for (const { room } of this.#rooms.values()) room.wake();
  }

  /** Forgets the rooms that nobody here is in, and those that have been idle since before a time. */
  async tidy(idleBefore: number): Promise<void> {
    for (const [id, { room, clients }] of this.#rooms) {
      const isIdle = (room.activeAt ?? Infinity) < idleBefore;
      if (room.isBusy || (clients.size > 0 && !isIdle)) continue;
      this.#rooms.delete(id);
      // They connect again, and are told that the room is gone.
      for (const { socket } of clients) socket.conn.close();
      await room.close();
    }
  }

  /** Answers what is waiting. Clients then connect again, to another process or to the next. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    await Promise.all(Array.from(this.#rooms.values(), ({ room }) => room.close()));
    this.#io.engine.close();
  }

  #countOpen(address: string, more: number): void {
    const open = (this.#openByAddress.get(address) ?? 0) + more;
    if (open > 0) this.#openByAddress.set(address, open);
    else this.#openByAddress.delete(address);
  }

  #welcome(client: Client): void {
    client.socket.on("disconnect", () => this.#unseat(client));
    client.socket.onAny((name: unknown, ...given: unknown[]) => {
      const acknowledge = given.pop();
      // With no way to answer, there is no way to say that a move was played.
      if (typeof acknowledge !== "function") return;
      const answer: Answer = (reply) => {
        this.#answers.inc({ outcome: reply.ok ? "ok" : reply.reason });
        acknowledge(reply);
      };
      this.#take(client, name === "room" ? given[0] : undefined, answer).catch((err) => {
        this.#platform.log.error({ err }, "a request to a room failed");
        answer(refused("unavailable"));
      });
    });
  }

  async #take(client: Client, sent: unknown, answer: Answer): Promise<void> {
    const wait = await this.#requests.take(client.place?.key ?? client.socket.id);
    if (wait > 0) return answer(refused("too-frequent"));
    if (this.#isStopping) return answer(refused("unavailable"));
    const read = readRequest(sent);
    if (!read.ok) return answer(read);
    const { request } = read;
    if (request.kind === "open") return this.#open(client, request, answer);
    if (request.kind === "enter") return this.#enter(client, request, answer);
    if (!client.place) return answer(refused("no-seat"));
    const { room, seat } = client.place;
    room.submit({
      refuse: answer,
      async decide(before, dealer) {
        const decision = await decide(before, seat, request, dealer);
        if (!decision.ok) return decision;
        return { ...decision, answer: (after) => answer.bind(null, doneReply(after, seat)) };
      },
    });
  }

  async #open(client: Client, request: RequestOf<"open">, answer: Answer): Promise<void> {
    const { store } = this.#around;
    const wait = await this.#openings.take(client.address);
    if (wait > 0 || (await store.count()) >= LIMITS.rooms) return answer(refused("too-many-rooms"));
    const [key, dealer] = [keyOf(request.token), this.#around.dealer()];
    const opened = await openRoom(request, key, dealer);
    if (!opened.ok) return answer(opened);
    for (;;) {
      const code = drawRoomCode(dealer.random);
      const id = await store.create(code, opened.events);
      if (id) return this.#seat(client, { id, code, key }, answer);
    }
  }

  async #enter(client: Client, request: RequestOf<"enter">, answer: Answer): Promise<void> {
    const code = readRoomCode(request.code);
    const key = keyOf(request.token);
    const id = code && (await this.#around.store.idOf(code));
    const isShutOut = (await this.#wrongCodes.wait(client.address)) > 0;
    if (!id || !code) {
      await this.#wrongCodes.take(client.address);
      return answer(refused(isShutOut ? "too-many-codes" : "no-room"));
    }
    if (!isShutOut) return this.#seat(client, { id, code, key, name: request.name }, answer);
    // With no name it can only resume, and a stranger must not learn that this code is right.
    this.#seat(client, { id, code, key }, (reply) =>
      answer(reply.ok || reply.reason === "unavailable" ? reply : refused("too-many-codes")),
    );
  }

  #seat(
    client: Client,
    { id, code, key, name }: { id: string; code: string; key: string; name?: string | undefined },
    answer: Answer,
  ): void {
    if (this.#isStopping) {
      answer(refused("unavailable"));
      return;
    }
    const served = this.#rooms.get(id) ?? {
      room: new LiveRoom(id, code, this.#around),
      clients: new Set<Client>(),
    };
    this.#rooms.set(id, served);
    const { room, clients } = served;
    room.submit({
      refuse: answer,
      decide: (before, { now }) => {
        const entered = enterRoom(before, { key, name }, now);
        if (!entered.ok) return entered;
        const { seat, events } = entered;
        return {
          ok: true,
          events,
          answer: (after) => {
            const reply = enteredReply(after, seat, now);
            // Between the changes that its view has, and those that it has not.
            return () => {
              if (!client.socket.connected) return this.#awaitReturn(room, seat);
              this.#unseat(client);
              client.place = { room, seat, key };
              clients.add(client);
              client.socket.join(id);
              const { reachableUrl, now } = this.#platform;
              answer({ ...reply, now: now(), address: reachableUrl() });
            };
          },
        };
      },
    });
  }

  #unseat(client: Client): void {
    if (!client.place) return;
    const { room, seat } = client.place;
    this.#rooms.get(room.id)?.clients.delete(client);
    client.socket.leave(room.id);
    client.place = undefined;
    this.#awaitReturn(room, seat);
  }

  #isHere({ id }: LiveRoom, seat: number): boolean {
    return [...(this.#rooms.get(id)?.clients ?? [])].some(({ place }) => place?.seat === seat);
  }

  #awaitReturn(room: LiveRoom, seat: number): void {
    const check = () => this.#isHere(room, seat) || this.#markPresence(room, seat);
    setTimeout(check, AWAY_AFTER).unref();
  }

  #markPresence(room: LiveRoom, seat: number): void {
    room.submit({
      decide: (now) => ({ ok: true, events: markPresence(now, seat, !this.#isHere(room, seat)) }),
      refuse() {},
    });
  }

  #announce(room: LiveRoom, change: RoomChange): void {
    const { id } = room;
    this.#io.to(id).emit("change", change);
    if (change.kind === "presence") {
      const { seat, away } = change.player;
      // The process that lost this seat cannot know that it has come to this one.
      if (away && this.#isHere(room, seat)) this.#markPresence(room, seat);
    }
    if (change.kind !== "removed" && change.kind !== "left") return;
    for (const client of this.#rooms.get(id)?.clients ?? []) {
      if (client.place?.seat === change.seat) this.#unseat(client);
    }
  }
}
