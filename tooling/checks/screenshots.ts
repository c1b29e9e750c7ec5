/** Reads pictures that players took of their boards. Usage: screenshots.ts DATA [--full] */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { type PictureRow, readPicture } from "@wordie/readers/picture";
import { loadList } from "@wordie/words";

const MOST_INEXACT = 2;
const folder = join(process.argv[2] ?? "", "screenshots");
const labels = readFileSync(join(folder, "rows.tsv"), "utf8").trim().split(/\r?\n/).slice(1);

/** What happens to a picture on its way: a messenger shrinks and repacks it, a dialog dims it. */
type Wear = { width?: number; quality?: number; veil?: string };
const WORN: Record<string, Wear> = {
  "640 pixels wide, at JPEG quality 50": { width: 640, quality: 50 },
  "320 pixels wide, at JPEG quality 75": { width: 320, quality: 75 },
  "dimmed by half, at JPEG quality 80": { veil: "#0008", quality: 80 },
  "under a white veil": { veil: "#fff8" },
};

async function rowsIn(file: string, { width, quality, veil }: Wear): Promise<PictureRow[]> {
  const image = await loadImage(readFileSync(join(folder, file)));
  const scale = (width ?? image.width) / image.width;
  const canvas = createCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  const whole = [0, 0, canvas.width, canvas.height] as const;
  const context = canvas.getContext("2d");
  Object.assign(context, { imageSmoothingQuality: "high" }).drawImage(image, ...whole);
  if (veil) Object.assign(context, { fillStyle: veil }).fillRect(...whole);
  if (quality) context.drawImage(await loadImage(canvas.toBuffer("image/jpeg", quality)), 0, 0);
  const pixels = context.getImageData(...whole);
  return readPicture(
    pixels,
    async (length, language) => (await loadList(length, { language })).suggestions,
  );
}

/** For each tile that differs from its label, whether it was marked. `?` is a covered letter. */
function faultsOf(rows: readonly PictureRow[], label: string): boolean[] {
  const due = label.split(" ").map((row) => row.split(":") as [string, string]);
  if (rows.length !== due.length) return [false];
  return rows.flatMap(({ guess, marks, doubtful }, row) => {
    const [letters = "", colours = ""] = due[row] ?? [];
    if (guess.length !== letters.length) return false;
    return [...letters].flatMap((letter, i) => {
      const isRight = letter === "?" ? doubtful.includes(i) : letter === guess[i];
      return isRight && colours[i] === marks[i] ? [] : doubtful.includes(i);
    });
  });
}

async function check(name: string, wear: Wear): Promise<void> {
  let [exact, unmarked, doubted] = [0, 0, 0];
  for (const line of labels) {
    const [file = "", label = ""] = line.split("\t");
    const rows = await rowsIn(file, wear).catch((error) => void console.log(`${file}: ${error}`));
    const faults = rows ? faultsOf(rows, label) : [true];
    if (faults.length === 0) exact++;
    else console.log(`misread ${file}: ${JSON.stringify(rows)}`);
    if (faults.includes(false)) unmarked++;
    if (rows?.some((row) => row.doubtful.length > 0)) doubted++;
  }

  const passed = exact > 0 && labels.length - exact <= MOST_INEXACT && unmarked === 0;
  console.log(
    `${passed ? "ok    " : "FAILED"}  ${exact} of ${labels.length} pictures, ${name}, read exactly, ` +
      `${unmarked} wrongly without a warning; ${doubted} with a doubtful tile`,
  );
  if (!passed) process.exitCode = 1;
}

await check("as taken", {});
if (process.argv.includes("--full")) {
  for (const [name, wear] of Object.entries(WORN)) await check(name, wear);
}
