import { loadList } from "@wordie/words";
import fc from "fast-check";
import { expect, test } from "vitest";
import { pixelsOf } from "../src/node.ts";
import { pictureIn, readPicture } from "../src/picture/index.ts";
import { drawBoard, rowsOf, turnedJpeg } from "./drawing.ts";

const ROWS = rowsOf("phony", "saber cloud phony");
const LOOK = { theme: "dark", font: "franklin", tile: 40 };
const BOARD = drawBoard(ROWS, LOOK);

async function decode(bytes) {
  const header = pictureIn(bytes);
  return header && pixelsOf(bytes, header);
}

const read = async (bytes) =>
  readPicture(await decode(bytes), async (length) => (await loadList(length)).suggestions);

test.each(["image/png", "image/jpeg"])(
  "bytes after the end of an %s are passed over",
  async (type) => {
    const trailer = Buffer.from(
      "\0\0\x01\x0a\x0e\0\0\0Image_UTC_Data1700000000000SEFHSEFT",
      "latin1",
    );
    expect(await read(Buffer.concat([BOARD.toBuffer(type), trailer]))).toMatchObject(ROWS);
  },
);

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "a picture of EXIF orientation %i is put upright",
  async (turn) => {
    expect(await read(turnedJpeg(BOARD, turn))).toMatchObject(ROWS);
  },
);

test("a picture with any bytes changed is decoded whole, or refused", async () => {
  const small = drawBoard(ROWS, { ...LOOK, tile: 12 });
  const file = fc.constantFrom(small.toBuffer("image/png"), turnedJpeg(small, 6));
  const changes = fc.array(fc.tuple(fc.nat(1500), fc.nat(255)), { minLength: 1, maxLength: 4 });
  let decoded = 0;
  await fc.assert(
    fc.asyncProperty(file, changes, async (sound, faults) => {
      const bytes = Buffer.from(sound);
      for (const [at, value] of faults) bytes[at] = value;
      const { width = 0, height = 0, data = [] } = (await decode(bytes).catch(() => {})) ?? {};
      expect(data.length).toBe(4 * width * height);
      if (width > 0) decoded++;
    }),
    { seed: 12, numRuns: 200 },
  );
  expect(decoded).toBeGreaterThan(10);
});
