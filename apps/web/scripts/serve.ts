import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import sirv from "sirv";
import config from "../next.config.ts";
import { APP_FOLDER } from "./next.ts";

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const { PORT, HOST, WORDIE_OUT } = process.env;
const port = Number(PORT || 3000);
if (!Number.isInteger(port) || port < 0 || port > 65_535) {
  fail("PORT must be a whole number from 0 to 65535.");
}

const { basePath } = config;
// `dev` looks for each file when it is asked for, so a rebuild needs no restart.
const files = sirv(resolve(APP_FOLDER, WORDIE_OUT || "out"), { dev: true, etag: true });

const server = createServer((request, response) => {
  const path = request.url ?? "";
  if (!path.startsWith(`${basePath}/`)) {
    return void response.writeHead(302, { location: `${basePath}/` }).end();
  }
  request.url = path.slice(basePath.length);
  files(request, response, () => {
    response.writeHead(404, { "content-type": "text/plain" }).end("There is no such page.");
  });
});

server.on("error", ({ message }) => fail(`${message}\nSet PORT to a port that is free.`));
server.listen(port, HOST || "127.0.0.1", () => {
  const { port } = server.address() as AddressInfo;
  console.log(`Wordie is at http://${HOST || "localhost"}:${port}${basePath}/ (Ctrl-C to stop)`);
});
