// Draws the capitals of free typefaces, and keeps their strokes as the picture reader's templates.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { writeGenerated } from "@wordie/config/messages";
import { glyphAt } from "../src/picture/glyph.ts";

/** Franklin is the Times' kind of face; Arimo and Inter, devices' own; then Wordie's; then serifs. */
const FACES = [
  ["libre-franklin", 700],
  ["arimo", 700],
  ["inter", 500],
  ["bricolage-grotesque", 700],
  ["bricolage-grotesque", 500],
  ["dejavu-mono", 700],
  ["tinos", 400],
  ["roboto-slab", 700],
] as const;
/** Small letters blur, which rounds their corners. */
const SIZES = [40, 14];
const SIDE = 96;
/** The length of a template, at which its longest stroke is still a character of ASCII. */
const SCALE = 250;

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const context = createCanvas(SIDE, SIDE).getContext("2d");

function strokesOf(capital: string, font: string): number[] {
  Object.assign(context, { font, textAlign: "center", fillStyle: "#000" });
  context.fillRect(0, 0, SIDE, SIDE);
  const height = context.measureText("H").actualBoundingBoxAscent;
  context.fillStyle = "#fff";
  context.fillText(capital, SIDE / 2, (SIDE + height) / 2);
  const pixels = context.getImageData(0, 0, SIDE, SIDE);
  const glyph = glyphAt(pixels, { x: SIDE / 2, y: SIDE / 2, height });
  if (!glyph) throw new Error(`${font} has no ${capital}.`);
  return [...glyph.strokes];
}

function pack(strokes: number[]): string {
  const length = Math.hypot(...strokes);
  return String.fromCharCode(...strokes.map((one) => 32 + Math.round((SCALE * one) / length)));
}

const fonts = FACES.flatMap(([name, weight]) => {
  const file = `../node_modules/@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`;
  const family = `${name}-${weight}`;
  if (!GlobalFonts.registerFromPath(path(file), family)) throw new Error(`Cannot load ${file}.`);
  return SIZES.map((size) => `${size}px ${family}`);
});
const measured = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ", (capital) =>
  // An accent is cut off before a letter is compared, but a cedilla hangs on.
  [...(capital === "C" ? "CÇ" : capital)].flatMap((one) =>
    fonts.map((font) => strokesOf(one, font)),
  ),
);
const sumOf = (all: number[][]) => all.reduce((a, b) => a.map((one, i) => one + (b[i] ?? 0)));
const averages = measured.map((all) => pack(sumOf(all))).join("");
const byLetter = measured.map((all) => all.map(pack).join(""));
const values = Object.entries({ scale: SCALE, averages, byLetter });
writeGenerated(
  path("../generated/templates.js"),
  values.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`).join(""),
);
writeGenerated(
  path("../generated/templates.d.ts"),
  "export declare const scale: number, averages: string, byLetter: string[];\n",
);

const notices = [...new Set(FACES.map(([name]) => name))].map((name) => {
  const licence = readFileSync(path(`../node_modules/@fontsource/${name}/LICENSE`), "utf8");
  return `## ${name}\n\n\`\`\`\n${licence.trim()}\n\`\`\`\n`;
});
const heading = "# The typefaces whose capitals the screenshot reader has measured\n";
writeGenerated(path("../generated/NOTICE.md"), [heading, ...notices].join("\n"));
