import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { drawBoard, rowsOf, turnedJpeg } from "@wordie/readers/drawing";
import { expect, test } from "vitest";
import { openTerminal } from "./support/pty.ts";
import { newFolder, wordie } from "./support/run.ts";

const PASTES = new URL("../../../packages/readers/test/fixtures/pastes/", import.meta.url);
const paste = (name) => fileURLToPath(new URL(`${name}.txt`, PASTES));
const QUICK = ["--time", "0.1"];
const ROWS = rowsOf("perky", "crane moist berry perky");
const LOOK = { theme: "dark", font: "franklin", tile: 60 };
const PNG = drawBoard(ROWS, LOOK).toBuffer("image/png");

async function json(args: string[], launch = {}) {
  return JSON.parse((await wordie([...args, ...QUICK, "--json"], launch)).stdout);
}

test("a shared result is reviewed from a file, a pipe or an argument", async () => {
  const utf16 = Buffer.from(`\ufeff${readFileSync(paste("grid-then-words"))}`, "utf16le");
  for (const review of [
    await json(["review", "--from", paste("discourse")]),
    await json(["review", "--from", "-"], { input: utf16 }),
    await json(["review", readFileSync(paste("scoredle-discord"), "utf8")]),
    await json(["review", "--from", paste("nyt-dot"), "crane", "moist", "berry", "perky"]),
  ]) {
    expect(review).toMatchObject({ result: "won", secrets: ["perky"], rows: ROWS });
  }
});

test("a screenshot is known by its content, and what was read is said", async () => {
  const home = newFolder();
  writeFileSync(join(home, "board.jpg"), PNG);
  const run = await wordie(["review", "--from", "board.jpg", ...QUICK], { home });
  expect(run.stderr).toBe("Read: crane:BYBBY moist:BBBBB berry:BGGBG perky:GGGGG\n");
  expect(run.stdout).toContain("PERKY");
  const input = drawBoard(ROWS.slice(0, 3), LOOK).toBuffer("image/jpeg", 70);
  expect((await json(["solve", "--from", "-"], { input })).rows).toEqual(ROWS.slice(0, 3));
});

test("a tile that was hard to read is named", async () => {
  const input = drawBoard(rowsOf("perky", "vixen perky"), { ...LOOK, notice: "genius" });
  const args = ["review", "--from", "-", "--json", ...QUICK];
  const run = await wordie(args, { input: input.toBuffer("image/png") });
  expect(run.stderr).toContain("Check row 1, letter 3");
  expect(JSON.parse(run.stdout).rows[0]).toMatchObject({ guess: "vixen", doubtful: [2] });
});

test("squares ask for their words until those fit, and a slip in the last is queried", async () => {
  const terminal = openTerminal(["review", "--from", paste("nyt-comma"), ...QUICK], { rows: 99 });
  await terminal.sees(/Wordle 1,482, won in 4.*Words:/s);
  terminal.type("moist crane berry perky\r");
  await terminal.sees(/MOIST would show BBBBB.*Words:/s);
  terminal.type("crane moist berry perkt\r");
  await terminal.sees("Did you mean PERKY? [Y/n]");
  terminal.type("\r");
  await terminal.sees("out of 100");
  expect((await terminal.exited).exitCode).toBe(0);
});

/** The header of a small picture, and data that unpacks to far more than it holds. */
function overfull(): Buffer {
  const data = deflateSync(Buffer.alloc(20_000_000));
  const size = Buffer.alloc(4);
  size.writeUInt32BE(data.length);
  return Buffer.concat([PNG.subarray(0, 33), size, Buffer.from("IDAT"), data, size]);
}

test.each([
  ["squares alone", readFileSync(paste("nyt-dot")), 2, "Add them as arguments"],
  ["a game with no end", readFileSync(paste("slack")), 2, "Use --word"],
  ["nothing", "", 2, "There are no rows in this"],
  ["an empty board", drawBoard([], LOOK).toBuffer("image/png"), 1, "No board was found"],
  [
    "strange colours",
    drawBoard(ROWS, { ...LOOK, theme: "purple" }).toBuffer("image/png"),
    1,
    "does not know",
  ],
  ["half a picture", PNG.subarray(0, PNG.length / 2), 1, "damaged or cut off"],
  ["a picture that unpacks without end", overfull(), 1, "damaged or cut off"],
  ["a file that is too large", Buffer.alloc(26 * 2 ** 20), 1, "over 25 MB"],
])("a review of %s ends with the cause", async (_, input, status, cause) => {
  const run = await wordie(["review", "--from", "-"], { input });
  expect([run.status, run.stderr]).toEqual([status, expect.stringContaining(cause)]);
});

test("a phone's pictures are read: with bytes after the end, or stored on their side", async () => {
  for (const input of [
    Buffer.concat([PNG, Buffer.from("SEFHSEFT")]),
    turnedJpeg(drawBoard(ROWS, LOOK), 6),
  ]) {
    expect((await json(["review", "--from", "-"], { input })).rows).toEqual(ROWS);
  }
});

test("words of another language are coached in it once offered, unless one is named", async () => {
  const input = drawBoard(rowsOf("señal", "lunes sueño señal"), LOOK).toBuffer("image/png");
  const run = await wordie(["review", "--from", "-", "--json", ...QUICK], { input });
  expect(run.stderr).toContain("the dictionary that has these words: Español");
  expect(JSON.parse(run.stdout)).toMatchObject({ secrets: ["señal"], widened: false });
  const rows = ["solve", "lunes:BGBBY", "jugar:BGBBB"];
  expect((await wordie([...rows, ...QUICK])).stdout).toContain("susto");
  const english = await wordie([...rows, "--language", "en", ...QUICK]);
  expect(english.stderr).toContain("seem to be in another language: Español");
  expect(english.stdout).not.toContain("susto");

  const terminal = openTerminal(["review", "lunes", "jugar", "sucio", ...QUICK], { rows: 99 });
  await terminal.sees(/another language: Español.*Use that dictionary/s);
  terminal.type("\r");
  await terminal.sees("out of 100");
  expect((await terminal.exited).exitCode).toBe(0);
});

test("a result is kept without its letters, and then gains them, on its puzzle's day", async () => {
  const launch = { home: newFolder(), now: "2026-03-01T12:00:00Z" };
  const save = (...args) => wordie(["review", ...QUICK, ...args], launch);
  expect((await save("--from", paste("nyt-dot"), "--save")).stdout).toContain("on 2025-07-10");
  const worded = ["review", "--from", paste("discourse"), "--save"];
  expect((await json(worded, launch)).saved).toBe("updated");
  expect((await json(worded, launch)).saved).toBe("unchanged");
  expect((await save("slate", "night", "--save")).stdout).toContain("on 2026-03-01");
  expect((await save("slate", "might", "--save", "2026-02-03")).stdout).toContain("on 2026-02-03");
  expect((await save("--save", "slate", "night")).stderr).toContain("Put it after the guesses");
  expect((await save("slate", "--word", "night", "--save")).stderr).toContain("Only a finished");
});
