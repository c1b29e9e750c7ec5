/** Reads pictures that players took of their boards. Usage: screenshots.ts DATA */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { type PictureRow, readPicture } from "@wordie/readers/picture";
import { loadList } from "@wordie/words";

const MOST_INEXACT = 2;
const folder = join(process.argv[2] ?? "", "screenshots");
const labels = readFileSync(join(folder, "rows.tsv"), "utf8").trim().split(/\r?\n/).slice(1);

async function rowsIn(file: string): Promise<PictureRow[]> {
  const image = await loadImage(readFileSync(join(folder, file)));
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  return readPicture(pixels, async (length) => (await loadList(length)).suggestions);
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

let [exact, unmarked, doubted] = [0, 0, 0];
for (const line of labels) {
  const [file = "", label = ""] = line.split("\t");
  const rows = await rowsIn(file).catch((error) => void console.log(`${file}: ${error}`));
  const faults = rows ? faultsOf(rows, label) : [true];
  if (faults.length === 0) exact++;
  else console.log(`misread ${file}: ${JSON.stringify(rows)}`);
  if (faults.includes(false)) unmarked++;
  if (rows?.some((row) => row.doubtful.length > 0)) doubted++;
}

const passed = exact > 0 && labels.length - exact <= MOST_INEXACT && unmarked === 0;
console.log(
  `${passed ? "ok    " : "FAILED"}  ${exact} of ${labels.length} pictures read exactly, ` +
    `${unmarked} wrongly without a warning; ${doubted} with a doubtful tile`,
);
if (!passed) process.exitCode = 1;
