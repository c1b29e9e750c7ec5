import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/**
 * A load balancer on a bad line. It sends each connection to the server that `target` names, and
 * cuts it, losing the chunk in hand, whenever `cuts` says so.
 */
export async function unreliableProxy(target: () => string, cuts: () => boolean): Promise<string> {
  const open = new Set<Socket>();
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({
      host: "127.0.0.1",
      port: Number(new URL(target()).port),
      noDelay: true,
    });
    for (const [from, to] of [
      [client, server],
      [server, client],
    ] as const) {
      open.add(from);
      from.on("data", (chunk) => (cuts() ? from.destroy() : to.write(chunk)));
      from.on("error", () => {});
      from.on("close", () => {
        open.delete(from);
        to.destroy();
      });
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    proxy.close();
    for (const socket of open) socket.destroy();
  });
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`;
}
