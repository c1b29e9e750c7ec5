import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** A proxy that passes nothing on, and notes what it was asked for. */
export async function startDeadEnd() {
  const asked: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    asked.push(url);
    response.writeHead(502).end();
  }).on("connect", ({ url = "" }, socket) => {
    asked.push(url);
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { port, asked, close: () => server.close().closeAllConnections() };
}
