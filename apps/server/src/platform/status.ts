import { hash } from "node:crypto";
import type { FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";
import { sql } from "kysely";
import { collectDefaultMetrics } from "prom-client";
import manifest from "../../package.json" with { type: "json" };
import { HttpRefusal } from "./http.ts";
import type { Platform } from "./platform.ts";
import type { Settings } from "./settings.ts";

/** A proxy or a browser on this machine asks from loopback too, but for someone else. */
const FOR_ANOTHER = ["x-forwarded-for", "forwarded", "origin"];

function mayReadMetrics({ headers, ip }: FastifyRequest, { metricsToken }: Settings): boolean {
  // Comparing hashes takes no longer for a nearer guess.
  if (metricsToken) {
    return hash("sha256", headers.authorization ?? "") === hash("sha256", `Bearer ${metricsToken}`);
  }
  return ipaddr.process(ip).range() === "loopback" && !FOR_ANOTHER.some((name) => name in headers);
}

/** The health check and the metrics. */
export function addStatusRoutes(platform: Platform): void {
  const { http, database, metrics, settings, reachableUrl } = platform;
  http.get("/api/health", async () => {
    await sql`select 1`.execute(database.query).catch(() => {
      throw new HttpRefusal(503, "no-database");
    });
    return { status: "ok", version: manifest.version, address: reachableUrl() ?? null };
  });
  // The usual precision would wake an idle laptop a hundred times a second.
  collectDefaultMetrics({ register: metrics, eventLoopMonitoringPrecision: 100 });
  http.get("/api/metrics", (request, reply) => {
    if (!mayReadMetrics(request, settings)) throw new HttpRefusal(403, "needs-metrics-token");
    reply.type(metrics.contentType);
    return metrics.metrics();
  });
}
