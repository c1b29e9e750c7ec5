#!/usr/bin/env node
import manifest from "../package.json" with { type: "json" };
import { StartError } from "./platform/settings.ts";
import { coachOnWorker } from "./platform/workers.ts";
import { startServer } from "./server.ts";

const HELP = `Usage: wordie-server

Serves Wordie's site, live rooms and sync. It is set up by variables:

  PORT                3000 unless set
  HOST                0.0.0.0 lets other devices in; only this machine unless set
  WORDIE_HOME         the folder of its SQLite file
  DATABASE_URL        PostgreSQL in place of that file
  WORDIE_ORIGIN       the address that players see, behind a proxy
  WORDIE_TRUST_PROXY  the proxies whose X-Forwarded-For is believed, such as loopback
  WORDIE_OFFLINE      1 stops the fetching of past answers
  WORDIE_LOG          debug, info, warn, error or silent

  WORDIE_METRICS_TOKEN  the bearer token for /api/metrics; only this machine unless set
  WORDIE_MAILBOXES      how many people and groups may sync
  WORDIE_MAILBOX_MB     the most that each may store
  WORDIE_MAILBOX_DAYS   how long an unused one is kept`;

async function serve(): Promise<void> {
  const { url, reachable, stop } = await startServer(process.env, {
    logTo: process.stderr,
    coach: coachOnWorker,
  });
  // Every signal is heard, since a package manager passes on the Ctrl-C that the terminal also sent.
  new Promise((heard) => process.on("SIGINT", heard).on("SIGTERM", heard))
    .then(stop)
    .then(() => process.exit());
  console.log(`Wordie is at ${url} (Ctrl-C to stop)`);
  console.log(
    reachable.length > 0
      ? `Others can reach it at ${reachable.join(" or ")}`
      : "Only this machine can reach it. To let others on your network in, set HOST=0.0.0.0.",
  );
}

const [argument] = process.argv.slice(2);
if (argument === "--version") console.log(manifest.version);
else if (argument === "--help" || argument === "-h") console.log(HELP);
else if (argument !== undefined) {
  console.error(`wordie-server takes no arguments.\n\n${HELP}`);
  process.exitCode = 2;
} else {
  await serve().catch((error) => {
    console.error(error instanceof StartError ? error.message : error);
    process.exit(1);
  });
}
