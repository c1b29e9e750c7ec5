import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";

export interface Host {
  /** The site's address, ending in a slash. */
  url: string;
  /** Replaces the whole site, as a new release does. */
  publish(folder: string): void;
  /** Afterwards connections are refused, for service workers too. */
  close(): Promise<void>;
}

async function notFound(folder: string, response: ServerResponse): Promise<void> {
  const page = await readFile(join(folder, "404.html")).catch(() => "");
  response.writeHead(404, { "content-type": "text/html;charset=utf-8" }).end(page);
}

/** A plain static host, on a free loopback port unless told. It sends `FILE.gz` for `FILE`. */
export async function serve(
  folder: string,
  basePath = "",
  { port = 0, hostname = "127.0.0.1" } = {},
): Promise<Host> {
  let root = folder;
  const server = createServer((request, response) => {
    const path = request.url ?? "";
    if (path.startsWith(`${basePath}/`)) {
      request.url = path.slice(basePath.length);
      // `dev` looks for each file when it is asked for, so a rebuild needs no restart.
      const files = sirv(root, { dev: true, etag: true, gzip: true });
      files(request, response, () => notFound(root, response));
    } else if (path === "/" || path === basePath) {
      response.writeHead(302, { location: `${basePath}/` }).end();
    } else notFound(root, response);
  });
  await once(server.listen(port, hostname), "listening");
  return {
    url: `http://${hostname}:${(server.address() as AddressInfo).port}${basePath}/`,
    publish(next) {
      root = next;
    },
    close() {
      const closed = new Promise<void>((resolve) => server.close(() => resolve()));
      server.closeAllConnections();
      return closed;
    },
  };
}
