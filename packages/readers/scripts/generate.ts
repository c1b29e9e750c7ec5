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
/** An accent is cut off before a letter is compared, but a cedilla hangs on. */
const CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÇ";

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
  const most = Math.max(...glyph.strokes);
  return Array.from(glyph.strokes, (stroke) => Math.round((15 * stroke) / most));
}

const templates = FACES.flatMap(([name, weight]) => {
  const file = `../node_modules/@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`;
  const family = `${name}-${weight}`;
  if (!GlobalFonts.registerFromPath(path(file), family)) throw new Error(`Cannot load ${file}.`);
  return SIZES.flatMap((size) =>
    [...CAPITALS].flatMap((one) => strokesOf(one, `${size}px ${family}`)),
  );
});
// Each stroke is a letter, from a for none to p for the longest.
const packed = templates.map((stroke) => (stroke + 10).toString(36)).join("");
const capitals = CAPITALS.toLowerCase().replace("ç", "c");
writeGenerated(
  path("../generated/templates.js"),
  `export const capitals = "${capitals}";\nexport default "${packed}";\n`,
);
writeGenerated(
  path("../generated/templates.d.ts"),
  "export declare const capitals: string;\ndeclare const templates: string;\nexport default templates;\n",
);

const notices = [...new Set(FACES.map(([name]) => name))].map((name) => {
  const licence = readFileSync(path(`../node_modules/@fontsource/${name}/LICENSE`), "utf8");
  return `## ${name}\n\n\`\`\`\n${licence.trim()}\n\`\`\`\n`;
});
const heading = "# The typefaces whose capitals the screenshot reader has measured\n";
writeGenerated(path("../generated/NOTICE.md"), [heading, ...notices].join("\n"));
