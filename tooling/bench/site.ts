// Measures the built site in Chromium, served from loopback with gzip.
// Usage: tsx --conditions=wordie-source bench/site.ts [lighthouse|loading|coach|records ...]
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { builtSite } from "../../apps/web/test/support/host.ts";
import { serve } from "../../apps/web/test/support/serve.ts";
import { measureCoach } from "./site-coach.ts";
import { measureLighthouse, measureLoading } from "./site-loading.ts";
import { measureRecords } from "./site-records.ts";

const PARTS = new Map([
  ["lighthouse", measureLighthouse],
  ["loading", measureLoading],
  ["coach", measureCoach],
  ["records", measureRecords],
]);

const asked = process.argv.slice(2);
if (!asked.every((name) => PARTS.has(name))) {
  console.error(`Usage: site.ts [${[...PARTS.keys()].join("|")} ...]`);
  process.exit(2);
}

const site = mkdtempSync(join(tmpdir(), "wordie-bench-"));
process.on("exit", () => rmSync(site, { recursive: true, force: true }));
cpSync(builtSite(), site, { recursive: true });
for (const file of readdirSync(site, { recursive: true, encoding: "utf8" })) {
  if (!/\.(html|js|css|svg|webmanifest)$/.test(file)) continue;
  writeFileSync(join(site, `${file}.gz`), gzipSync(readFileSync(join(site, file))));
}

const host = await serve(site);
for (const [name, measure] of PARTS) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  await measure(host.url);
  console.log();
}
await host.close();
