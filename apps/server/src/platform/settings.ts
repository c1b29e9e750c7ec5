import { join, resolve } from "node:path";
import { folders } from "@wordie/words/node";
import proxyAddress from "proxy-addr";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Why the server cannot start, in words for whoever runs it. */
export class StartError extends Error {}

export interface Settings {
  port: number;
  /** What to listen on. Loopback if not given. */
  host: string | undefined;
  /** PostgreSQL's address, which takes the place of `databaseFile`. */
  databaseUrl: string | undefined;
  databaseFile: string;
  /** The built site to serve. */
  siteFolder: string;
  /** Where the site and the API stand under the origin: "" or "/games/wordie". */
  basePath: string;
  /** The origin that players see, where a proxy or a container hides it from the server. */
  origin: string | undefined;
  /** Whether the proxy at an address may say whom it forwards for. */
  trustsProxy(address: string, hop: number): boolean;
  logLevel: string;
  /** What opens the metrics. Without it, only this machine may read them. */
  metricsToken: string | undefined;
  /** How many mailboxes there may be, how large each, and how long one is kept unused. */
  mailboxes: { count: number; bytes: number; idleDays: number };
  /** For `@wordie/words`, which reads `WORDIE_OFFLINE` and where to fetch and cache answers. */
  wordsEnvironment: Environment;
}

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

function trustedProxies(list = ""): Settings["trustsProxy"] {
  try {
    return proxyAddress.compile(list.split(/[\s,]+/).filter(Boolean));
  } catch {
    throw new StartError(
      "WORDIE_TRUST_PROXY must list the proxies' addresses, such as loopback or 10.0.0.0/8.",
    );
  }
}

function amountOf(env: Environment, name: string, usual: number): number {
  const amount = Number(env[name] || usual);
  if (!(amount >= 0 && amount < Infinity)) throw new StartError(`${name} must be a number.`);
  return amount;
}

/** Every variable that the server reads. An empty one counts as not set. */
export function readSettings(env: Environment): Settings {
  const port = Number(env.PORT || 3000);
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new StartError("PORT must be a whole number from 0 to 65535.");
  }
  const { DATABASE_URL: databaseUrl, WORDIE_ORIGIN: origin } = env;
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new StartError("DATABASE_URL must begin with postgresql://. Unset it to use SQLite.");
  }
  if (origin && !(URL.canParse(origin) && /^https?:/.test(origin))) {
    throw new StartError("WORDIE_ORIGIN must be an address, such as https://example.org.");
  }
  const logLevel = env.WORDIE_LOG || "info";
  if (!LOG_LEVELS.includes(logLevel)) {
    throw new StartError(`WORDIE_LOG must be one of ${LOG_LEVELS.join(", ")}.`);
  }
  const segments = (env.WORDIE_BASE_PATH ?? "").split("/").filter(Boolean);
  return {
    port,
    host: env.HOST || undefined,
    databaseUrl: databaseUrl || undefined,
    databaseFile: join(folders(env).data, "server.sqlite"),
    siteFolder: resolve(env.WORDIE_SITE || join(import.meta.dirname, "site")),
    basePath: segments.map((segment) => `/${segment}`).join(""),
    origin: origin ? new URL(origin).origin : undefined,
    trustsProxy: trustedProxies(env.WORDIE_TRUST_PROXY),
    logLevel,
    metricsToken: env.WORDIE_METRICS_TOKEN || undefined,
    mailboxes: {
      count: amountOf(env, "WORDIE_MAILBOXES", 10_000),
      bytes: amountOf(env, "WORDIE_MAILBOX_MB", 256) * 2 ** 20,
      idleDays: amountOf(env, "WORDIE_MAILBOX_DAYS", 1825),
    },
    wordsEnvironment: env,
  };
}
