import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { getManifest } from "workbox-build";
import { PAST_ANSWERS_FILE } from "../src/platform/past-answers-file.ts";
import { APP_FOLDER } from "./next.ts";

/** The generators of words and messages mark their modules, since the bundler's names say nothing. */
function languagesOf(site: string, file: string): string[] {
  if (!file.endsWith(".js")) return [];
  const marks = readFileSync(join(site, file), "utf8").matchAll(/wordie-language:([a-z]+)/g);
  return [...new Set(Array.from(marks, ([, language = ""]) => language))];
}

/** Scripts for browsers without modules, which cannot run the site. */
function polyfills(): string[] {
  const manifest = readFileSync(join(APP_FOLDER, ".next", "build-manifest.json"), "utf8");
  return JSON.parse(manifest).polyfillFiles.map((file: string) => `_next/${file}`);
}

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
      // A host may replace it, so the service worker keeps it apart from the release.
      PAST_ANSWERS_FILE,
      ...polyfills(),
    ],
    dontCacheBustURLsMatching: /^_next\/static\//,
  });
  // A warning means a file was left out, and some part of the site would fail offline.
  if (warnings.length > 0) throw new Error(warnings.join("\n"));
  const byLanguage: Record<string, string[]> = {};
  const forAll = manifestEntries.filter(({ url }) => {
    const languages = languagesOf(site, url);
    for (const language of languages) byLanguage[language] = [...(byLanguage[language] ?? []), url];
    return languages.length === 0;
  });
  await build({
    entryPoints: [join(APP_FOLDER, "src/platform/offline/worker/service-worker.ts")],
    outfile: join(site, "sw.js"),
    bundle: true,
    minify: true,
    define: {
      FILES: JSON.stringify(forAll),
      LANGUAGE_FILES: JSON.stringify(byLanguage),
      "process.env.NODE_ENV": '"production"',
    },
  });
}
