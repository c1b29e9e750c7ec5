import cors from "@fastify/cors";
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from "fastify";
import { Counter, type Registry } from "prom-client";
import { clientAddress, RateLimit } from "./limits.ts";
import type { Log } from "./log.ts";
import type { Settings } from "./settings.ts";

/** For a route that names no `bodyLimit` of its own. */
const BODY_BYTES = 16_384;
/** From one address, to all of `/api`. Rooms have limits of their own. */
const REQUESTS = { uses: 6000, seconds: 60 };

const CODES: Record<number, string> = { 404: "not-found", 413: "too-large" };

/** Thrown by a route, to answer with a status and `{ error: code, ...details }`. */
export class HttpRefusal extends Error {
  readonly status: number;
  readonly details: object;

  constructor(status: number, code: string, details: object = {}) {
    super(code);
    this.status = status;
    this.details = details;
  }
}

/** Counts a use, and refuses the request if it is one too many. */
export async function withinLimit(limit: RateLimit, key: string, uses = 1): Promise<void> {
  const seconds = await limit.take(key, uses);
  if (seconds > 0) throw new HttpRefusal(429, "too-frequent", { seconds });
}

/** The router. Routes are written without the base path. */
export async function createHttp(
  settings: Settings,
  log: Log,
  metrics: Registry,
): Promise<FastifyInstance> {
  const { basePath } = settings;
  const http = Fastify({
    loggerInstance: log.child(
      {},
      { level: log.level === "silent" ? "silent" : "warn" },
    ) as FastifyBaseLogger,
    bodyLimit: BODY_BYTES,
    requestTimeout: 120_000,
    rewriteUrl: ({ url = "/" }) =>
      url.startsWith(`${basePath}/`) ? url.slice(basePath.length) : url,
  });

  // Nothing is authorised by a cookie, so a page from any origin may ask.
  await http.register(cors, {
    methods: ["GET", "POST", "PUT", "PATCH", "DELETE"],
    maxAge: 86_400,
  });

  const requests = new RateLimit(REQUESTS);
  http.addHook("onRequest", async (request, reply) => {
    reply.header("x-content-type-options", "nosniff");
    if (!request.routeOptions.url?.startsWith("/api/")) return;
    reply.header("cache-control", "no-store");
    await withinLimit(requests, clientAddress(request.raw, settings));
  });

  const answered = new Counter({
    name: "wordie_http_requests_total",
    help: "Requests answered, by the pattern of their route",
    labelNames: ["route", "status"],
    registers: [metrics],
  });
  http.addHook("onResponse", async ({ routeOptions }, { statusCode }) => {
    answered.inc({ route: routeOptions.url ?? "none", status: statusCode });
  });

  http.setErrorHandler((err: Error & { statusCode?: number }, _, reply) => {
    if (err instanceof HttpRefusal) {
      if ("seconds" in err.details) reply.header("retry-after", err.details.seconds);
      return reply.code(err.status).send({ error: err.message, ...err.details });
    }
    const { statusCode = 500 } = err;
    if (statusCode >= 500) log.error({ err }, "a request failed");
    const error = CODES[statusCode] ?? (statusCode >= 500 ? "server-error" : "malformed");
    return reply.code(statusCode).send({ error });
  });
  http.setNotFoundHandler((_, reply) => reply.code(404).send({ error: "not-found" }));
  return http;
}
