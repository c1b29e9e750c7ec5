// Measures the built site in Chromium, served from loopback with gzip.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Host, serve } from "../../apps/web/test/support/serve.ts";
import { builds, runParts } from "./arguments.ts";
import { measureCoach, measureNudge } from "./site-coach.ts";
import { measureLighthouse, measureLoading } from "./site-loading.ts";
import { measureOpeners } from "./site-openers.ts";
import { measureRecords } from "./site-records.ts";
import { measureScreenshot } from "./site-screenshot.ts";
import { measurePaired, measureTyping } from "./site-typing.ts";

function serveZipped(built: string): Promise<Host> {
  const site = mkdtempSync(join(tmpdir(), "wordie-bench-"));
  process.on("exit", () => rmSync(site, { recursive: true, force: true }));
  cpSync(built, site, { recursive: true });
  for (const file of readdirSync(site, { recursive: true, encoding: "utf8" })) {
    if (!/\.(html|js|css|svg|webmanifest)$/.test(file)) continue;
    writeFileSync(join(site, `${file}.gz`), gzipSync(readFileSync(join(site, file))));
  }
  return serve(site);
}

const { own, other } = builds("apps/web/out");
const host = await serveZipped(own);
const otherHost = other ? await serveZipped(other) : undefined;
await runParts("site", {
  typing: () => measureTyping(host.url, otherHost?.url),
  paired: () => measurePaired(own),
  lighthouse: () => measureLighthouse(host.url, otherHost?.url),
  loading: () => measureLoading(host.url),
  nudge: () => measureNudge(host.url),
  coach: () => measureCoach(host.url, otherHost?.url),
  openers: () => measureOpeners(host.url),
  records: () => measureRecords(host.url),
  screenshot: () => measureScreenshot(host.url),
});
await Promise.all([host.close(), otherHost?.close()]);
