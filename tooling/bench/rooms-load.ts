// Thousands of players on one core. They speak Socket.IO's protocol by hand, since its client would be the bottleneck.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { type Entered, PROTOCOL } from "@wordie/core/rooms";
import WebSocket from "ws";

export const ROOM_SIZE = 30;
const ROOMS_AT_ONCE = 8;
const WORDS = ["crane", "moist", "plumb", "dwarf"];

class Player {
  readonly #socket: WebSocket;
  readonly #namespace: string;
  readonly #answers = new Map<number, (reply: unknown) => void>();
  #asked = 0;
  onEvent: (packet: string) => void = () => {};
  readonly ready: Promise<unknown>;

  /** Each room comes from an address of its own, as through a proxy. */
  constructor(url: string, room: number, namespace = "") {
    const headers = { "x-forwarded-for": `10.0.${room >> 8}.${room & 255}` };
    const options = { headers, perMessageDeflate: false, skipUTF8Validation: true };
    this.#socket = new WebSocket(`${url}?EIO=4&transport=websocket`, options);
    this.#namespace = namespace;
    this.#socket.on("message", (data) => this.#hear(data.toString()));
    this.ready = once(this.#socket, "joined");
  }

  #hear(packet: string): void {
    if (packet.startsWith("42")) this.onEvent(packet);
    else if (packet.startsWith("43")) {
      const [at, id] = [packet.indexOf("["), Number.parseInt(packet.slice(2), 10)];
      this.#answers.get(id)?.(JSON.parse(packet.slice(at))[0]);
      this.#answers.delete(id);
    } else if (packet === "2") this.#socket.send("3");
    else if (packet.startsWith("0")) this.#socket.send(`40${this.#namespace}`);
    else if (packet.startsWith("40")) this.#socket.emit("joined");
  }

  emit(...event: unknown[]): void {
    this.#socket.send(`42${this.#namespace}${JSON.stringify(event)}`);
  }

  ask<Reply>(...event: unknown[]): Promise<Reply> {
    const id = this.#asked++;
    this.#socket.send(`42${id}${JSON.stringify(event)}`);
    return new Promise((resolve) => this.#answers.set(id, resolve as (reply: unknown) => void));
  }

  close(): void {
    this.#socket.terminate();
  }
}

interface FilledRoom {
  players: Player[];
  /** `turn` counts this player's guesses. */
  guess(seat: number, turn: number): void;
}

/** Fills a room. It must call `onSeen` whenever a player hears of a rival's guess. */
export type Fill = (room: number, onSeen: (seat: number) => void) => Promise<FilledRoom>;

async function connect(make: (seat: number) => Player): Promise<Player[]> {
  const players = Array.from({ length: ROOM_SIZE }, (_, seat) => make(seat));
  await Promise.all(players.map(({ ready }) => ready));
  return players;
}

function watch(player: Player, own: number, mover: RegExp, onSeen: (seat: number) => void) {
  player.onEvent = (packet) => {
    const seat = mover.exec(packet)?.[1];
    if (seat !== undefined && Number(seat) !== own) onSeen(Number(seat));
  };
}

const MOVED = /"kind":"moved","seat":(\d+)/;
const wordAt = (turn: number) => WORDS[turn % WORDS.length];

/** With several servers, every room is spread over all. A round lasts four guesses, so their ends are in the cost. */
export function wordieRooms(urls: readonly string[]): Fill {
  return async (room, onSeen) => {
    const players = await connect(
      (seat) => new Player(`${urls[seat % urls.length]}api/socket.io/`, room),
    );
    const [host, ...guests] = players as [Player, ...Player[]];
    const greeting = (seat: number) => ({
      protocol: PROTOCOL,
      token: randomUUID(),
      name: `Player ${seat}`,
    });
    // Nobody guesses these, so nobody finishes early.
    const entries = ["perky", "house", "light"].map((secret) => ({ secret }));
    const plan = { game: "wordie", options: {}, entries, rounds: 50 };
    const opened = await host.ask<Entered>("room", { kind: "open", ...greeting(0), plan });
    const { code } = opened.room;
    for (const [at, guest] of guests.entries()) {
      await guest.ask("room", { kind: "enter", ...greeting(at + 1), code });
    }
    for (const [seat, player] of players.entries()) watch(player, seat, MOVED, onSeen);

    let [round, commands] = ["", 0];
    const watching = host.onEvent;
    host.onEvent = (packet) => {
      if (packet.includes('"started"')) round = JSON.parse(packet.slice(2))[1].set.round.id;
      else watching(packet);
    };
    const send = (player: Player | undefined, command: object) =>
      player?.ask("room", { kind: "command", id: `${commands++}`, command });
    await send(host, { kind: "start" });
    async function guess(seat: number, turn: number): Promise<void> {
      await send(players[seat], { kind: "guess", round, text: wordAt(turn) });
      if (seat < ROOM_SIZE - 1 || (room + turn) % WORDS.length > 0) return;
      await send(host, { kind: "end", round });
      await send(host, { kind: "start" });
    }
    return { players, guess };
  };
}

export function relayRooms(url: string): Fill {
  return async (room, onSeen) => {
    const players = await connect(() => new Player(`${url}socket.io/`, room));
    await Promise.all(players.map((player) => player.ask("join", `${room}`)));
    for (const [seat, player] of players.entries()) watch(player, seat, MOVED, onSeen);
    const guess = (seat: number) =>
      players[seat]?.emit("guess", `${room}`, { kind: "moved", seat, marks: ["BYBBG"] });
    return { players, guess };
  };
}

export function boardgameRooms(url: string): Fill {
  return async (room, onSeen) => {
    const players = await connect(() => new Player(`${url}socket.io/`, room, "/words,"));
    for (const [seat, player] of players.entries()) {
      await new Promise<void>((synced) => {
        player.onEvent = (packet) => packet.startsWith('42/words,["sync"') && synced();
        player.emit("sync", `${room}`, `${seat}`, null, ROOM_SIZE);
      });
      watch(player, seat, /^42\/words,\["update","\d+",\{"G":\{"last":(\d+)/, onSeen);
    }
    function guess(seat: number, turn: number): void {
      const payload = { type: "guess", args: [wordAt(turn)], playerID: `${seat}` };
      players[seat]?.emit("update", { type: "MAKE_MOVE", payload }, 0, `${room}`, `${seat}`);
    }
    return { players, guess };
  };
}

interface Guess {
  sentAt: number;
  /** How many rivals have yet to hear of it. */
  unseen: number;
  /** Until the last of them did. */
  delay: number;
}

export async function fillRooms(fill: Fill, count: number) {
  const rooms: FilledRoom[] = [];
  const latest: Guess[][] = Array.from({ length: count }, () => []);
  let next = 0;
  async function filler(): Promise<void> {
    for (let room = next++; room < count; room = next++) {
      rooms[room] = await fill(room, (seat) => {
        const guess = latest[room]?.[seat];
        if (guess && --guess.unseen === 0) guess.delay = performance.now() - guess.sentAt;
      });
    }
  }
  await Promise.all(Array.from({ length: ROOMS_AT_ONCE }, filler));

  const players = count * ROOM_SIZE;
  let sent = 0;
  return {
    /** Guesses keep to a timetable, and are timed from their place in it, so a stall hides nothing. */
    async play(total: number, perSecond: number): Promise<Guess[]> {
      const [start, guesses] = [performance.now(), [] as Guess[]];
      while (guesses.length < total) {
        const dueAt = start + (guesses.length * 1000) / perSecond;
        if (dueAt > performance.now()) await pause(dueAt - performance.now());
        const [room, seat] = [sent % count, Math.floor(sent / count) % ROOM_SIZE];
        const sentAt = Math.min(dueAt, performance.now());
        const guess = { sentAt, unseen: ROOM_SIZE - 1, delay: Infinity };
        (latest[room] as Guess[])[seat] = guess;
        guesses.push(guess);
        rooms[room]?.guess(seat, Math.floor(sent++ / players));
      }
      return guesses;
    },
    close() {
      for (const player of rooms.flatMap((room) => room.players)) player.close();
    },
  };
}
