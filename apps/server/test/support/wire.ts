import { randomUUID } from "node:crypto";
import {
  type Entered,
  PROTOCOL,
  type RoomChange,
  type RoomCommand,
  type RoomPlan,
  type RoomReply,
  type RoomView,
  withChange,
} from "@wordie/core/rooms";
import { io, type ManagerOptions } from "socket.io-client";
import { onTestFinished, vi } from "vitest";

/** Waits for an expectation to hold. */
export const eventually = <Result>(check: () => Result) =>
  vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** A client with no manners: it sends what it is given, retries nothing, and keeps all that it gets. */
export class WireClient {
  readonly socket;
  /** Every packet, as it came. */
  readonly received: string[] = [];
  readonly token: string;
  view = undefined as unknown as RoomView;
  seat = -1;

  constructor(server: string, options: Partial<ManagerOptions> & { token?: string } = {}) {
    const { origin, pathname } = new URL("api/socket.io/", server);
    this.token = options.token ?? randomUUID();
    this.socket = io(origin, {
      ...{ path: pathname, transports: ["websocket"], forceNew: true, reconnection: false },
      ...options,
    });
    this.socket.io.engine.on("packet", ({ data }) => this.received.push(`${data}`));
    this.socket.on("change", (change: RoomChange) => {
      if (change.sequence !== this.view.sequence + 1) throw new Error("A change is out of order.");
      this.view = withChange(this.view, change);
    });
    onTestFinished(() => void this.socket.close());
  }

  send(request: unknown): Promise<RoomReply> {
    return new Promise((resolve) =>
      this.socket.emit("room", request, (reply: RoomReply) => {
        if ("room" in reply) [this.view, this.seat] = [reply.room, reply.seat];
        resolve(reply);
      }),
    );
  }

  open(plan: Partial<RoomPlan> = {}, name = "Hostess", watch = false): Promise<Entered> {
    const request = { kind: "open", protocol: PROTOCOL, token: this.token, name, watch };
    return this.send({
      ...request,
      plan: { game: "wordie", options: {}, ...plan },
    }) as Promise<Entered>;
  }

  enter(code: string, name?: string): Promise<RoomReply> {
    return this.send({ kind: "enter", protocol: PROTOCOL, token: this.token, code, name });
  }

  command(command: RoomCommand, id: string = randomUUID().slice(0, 32)): Promise<RoomReply> {
    return this.send({ kind: "command", id, command });
  }

  async guess(text: string, id?: string): Promise<RoomReply> {
    const round = await vi.waitUntil(() => this.view.round, { timeout: 60_000, interval: 10 });
    return this.command({ kind: "guess", round: round.id, text }, id);
  }
}

/** A host and a guest in a round that has begun. */
export async function roomOfTwo(urls: string | string[], plan: Partial<RoomPlan>) {
  const [first = "", second = first] = [urls].flat();
  const [host, guest] = [new WireClient(first), new WireClient(second)];
  const { code } = (await host.open(plan)).room;
  await guest.enter(code, "Guillermo");
  await host.command({ kind: "start" });
  await vi.waitUntil(() => guest.view.round, { timeout: 60_000, interval: 10 });
  return { host, guest, code };
}
