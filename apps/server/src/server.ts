import type { AddressInfo } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import type { Coach } from "@wordie/play/coach";
import type { DestinationStream } from "pino";
import { Registry } from "prom-client";
import { mailboxes } from "./features/mailboxes/mailboxes.ts";
import { rooms } from "./features/rooms/rooms.ts";
import { site } from "./features/site/site.ts";
import { ownUrl, reachableUrls } from "./platform/address.ts";
import { openDatabase } from "./platform/database/open.ts";
import { createHttp } from "./platform/http.ts";
import { createLog } from "./platform/log.ts";
import { PastAnswers } from "./platform/past-answers.ts";
import type { Feature, Platform } from "./platform/platform.ts";
import { type Environment, readSettings, StartError } from "./platform/settings.ts";
import { addStatusRoutes } from "./platform/status.ts";

const FEATURES: Feature[] = [
  mailboxes,
  rooms,
  // The site takes every address that the others leave.
  site,
];

/** How long a request that is under way may hold up a stop. */
const GRACE = 5000;
/** The sources keep their own pace, and most of these looks ask nothing. */
const REFRESH_EVERY = 30 * 60_000;

export interface Server {
  /** The site's address on this machine, ending in a slash. */
  url: string;
  /** Its addresses for other devices. */
  reachable: string[];
  /** Finishes what is under way, and closes the database. */
  stop(): Promise<void>;
}

interface Surroundings {
  logTo: DestinationStream;
  coach: Coach;
  now?: () => number;
}

export async function startServer(
  env: Environment,
  { logTo, coach, now = Date.now }: Surroundings,
): Promise<Server> {
  const settings = readSettings(env);
  const log = createLog(settings.logLevel, logTo);
  const metrics = new Registry();
  const migrations = Object.assign({}, ...FEATURES.map((feature) => feature.migrations));
  const database = await openDatabase(settings, migrations, log);
  const http = await createHttp(settings, log, metrics);

  const stopping = new AbortController();
  const { signal } = stopping;
  const finishers: (() => Promise<unknown>)[] = [];
  const bound = () => http.server.address() as AddressInfo;
  const platform: Platform = {
    ...{ settings, database, http, log, metrics, coach, now },
    pastAnswers: new PastAnswers(settings),
    reachableUrl: () => (http.server.listening ? reachableUrls(bound(), settings)[0] : undefined),
    onStop: (finish) => finishers.push(finish),
    every(milliseconds, job) {
      const running = (async () => {
        while (!signal.aborted) {
          await job(signal).catch((err) => signal.aborted || log.error({ err }, "a job failed"));
          await pause(milliseconds, undefined, { signal }).catch(() => {});
        }
      })();
      finishers.push(() => running);
    },
  };

  async function stop(): Promise<void> {
    stopping.abort();
    await Promise.all(finishers.map((finish) => finish()));
    await Promise.race([http.close(), pause(GRACE, undefined, { ref: false })]);
    http.server.closeAllConnections();
    await database.close();
  }

  try {
    addStatusRoutes(platform);
    platform.every(REFRESH_EVERY, (signal) => platform.pastAnswers.refresh(signal));
    for (const feature of FEATURES) await feature.start(platform);
    await http.ready();
    await http
      .listen({ port: settings.port, host: settings.host ?? "127.0.0.1" })
      .catch((error) => {
        const isPort = ["EADDRINUSE", "EACCES"].includes(error.code);
        const wayOut = isPort
          ? "PORT to a port that is free"
          : "HOST to an address of this machine";
        throw new StartError(`${error.message}\nSet ${wayOut}.`);
      });
  } catch (error) {
    await stop();
    throw error;
  }
  log.debug({ database: database.kind }, "started");
  return { url: ownUrl(bound(), settings), reachable: reachableUrls(bound(), settings), stop };
}
