import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { APP_FOLDER } from "./next.ts";

const require = createRequire(import.meta.url);
const subsetFont: (
  font: Buffer,
  text: string,
  options: object,
) => Promise<Buffer> = require("subset-font");

const FONT =
  "@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2";
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));

/** The letters and weights that English needs, in 23 KB of the font's 41. See app/layout.tsx. */
export async function writeFont(): Promise<void> {
  const font = await subsetFont(readFileSync(require.resolve(FONT)), `${ASCII}\u00a0·×–‘’“”…`, {
    targetFormat: "woff2",
    // Those that a browser applies unasked, and the tables' figures.
    keepFeatures: ["calt", "ccmp", "clig", "kern", "liga", "locl", "mark", "rvrn", "tnum"],
    variationAxes: { wght: { min: 400, max: 800 } },
  });
  mkdirSync(join(APP_FOLDER, "generated"), { recursive: true });
  writeFileSync(join(APP_FOLDER, "generated", "english.woff2"), font);
}
