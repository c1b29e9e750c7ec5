import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export interface Host {
  /** The site's address, ending in a slash. */
  url: string;
  /** Replaces the whole site, as a new release does. */
  publish(folder: string): void;
  /** Afterwards connections are refused, for service workers too. */
  close(): Promise<void>;
}

/** A plain static host on a free loopback port. It sends `FILE.gz` for `FILE` if there is one. */
export async function serve(folder: string, basePath = ""): Promise<Host> {
  const filesIn = (root: string) => sirv(root, { etag: true, gzip: true });
  let files = filesIn(folder);
  const server = createServer((request, response) => {
    const path = request.url ?? "";
    if (!`${path}/`.startsWith(`${basePath}/`)) return void response.writeHead(404).end();
    request.url = path.slice(basePath.length) || "/";
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${basePath}/`,
    publish(next) {
      files = filesIn(next);
    },
    close() {
      const closed = new Promise<void>((resolve) => server.close(() => resolve()));
      server.closeAllConnections();
      return closed;
    },
  };
}
