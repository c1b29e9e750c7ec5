import { join } from "node:path";
import { build } from "esbuild";
import { getManifest } from "workbox-build";
import { APP_FOLDER } from "./next.ts";

/** Lists every file of a finished site in a service worker, and adds that to the site. */
export async function writeServiceWorker(site: string): Promise<void> {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: site,
    globPatterns: ["**/*"],
    // Only next/link reads the payloads, and the site's links are plain. Only chats show the preview.
    globIgnores: [
      "**/index.txt",
      "**/__next.*",
      "**/__next.*/**",
      "404/**",
      "_not-found/**",
      "preview.png",
    ],
    dontCacheBustURLsMatching: /^_next\/static\//,
  });
  // A warning means a file was left out, and some part of the site would fail offline.
  if (warnings.length > 0) throw new Error(warnings.join("\n"));
  await build({
    entryPoints: [join(APP_FOLDER, "src/offline/worker/service-worker.ts")],
    outfile: join(site, "sw.js"),
    bundle: true,
    minify: true,
    define: { FILES: JSON.stringify(manifestEntries), "process.env.NODE_ENV": '"production"' },
  });
}
