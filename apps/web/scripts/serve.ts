import { resolve } from "node:path";
import config from "../next.config.ts";
import { APP_FOLDER } from "./next.ts";
import { serve } from "./server.ts";

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const { PORT, HOST, WORDIE_OUT } = process.env;
const port = Number(PORT || 3000);
if (!Number.isInteger(port) || port < 0 || port > 65_535) {
  fail("PORT must be a whole number from 0 to 65535.");
}

const folder = resolve(APP_FOLDER, WORDIE_OUT || "out");
const { url } = await serve(folder, config.basePath, { port, hostname: HOST || undefined }).catch(
  ({ message }) => fail(`${message}\nSet PORT to a port that is free.`),
);
// A browser keeps games by the name in the address, and players' games are under this one.
console.log(`Wordie is at ${HOST ? url : url.replace("127.0.0.1", "localhost")} (Ctrl-C to stop)`);
