import { createCanvas } from "@napi-rs/canvas";
import { score } from "@wordie/core";
import { loadList } from "@wordie/words";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pictureIn, ReadingError, readPicture } from "../src/picture/index.ts";
import { drawBoard, FONTS, OTHER_FONTS, pixelsOf, rowsOf, THEMES } from "./drawing.ts";

const wordsOf = async (length, language) => (await loadList(length, { language })).suggestions;
const read = async (canvas, quality) => readPicture(await pixelsOf(canvas, quality), wordsOf);
const sure = (rows) => rows.map((row) => ({ ...row, doubtful: [] }));

/** Between them they have every letter. */
const WON = rowsOf("perky", "waltz fjord vixen squib perky");
const OPEN = rowsOf("chimp", "gucky nymph blitz");
const DARK = { theme: "dark", font: "franklin", tile: 60 };
const fonts = Object.keys(FONTS);

describe.each(Object.keys(THEMES).map((theme, i) => [theme, i]))("%s", (theme, i) => {
  const font = (n) => fonts[(i + n) % fonts.length];
  test.each([
    ["a small crop", WON, { tile: 44, font: font(0) }],
    ["a phone's screen, as a JPEG", WON, { tile: 120, font: font(1), phone: true }, 85],
    ["a poor JPEG, with a row not entered", OPEN, { tile: 70, font: font(2), typed: "champ" }, 40],
    ["a dimmed screen", OPEN, { tile: 62, font: font(3), phone: true, dim: "#0009", typed: "ch" }],
  ])("%s is read exactly", async (_, rows, look, quality) => {
    expect(await read(drawBoard(rows, { theme, ...look }), quality)).toEqual(sure(rows));
  });
});

test.each([
  ["one grey row", rowsOf("perky", "moist")],
  ["four letters", rowsOf("quiz", "jazz fizz quiz")],
  ["eight letters", rowsOf("mountain", "absolute fountain")],
  ["a guess that is no word", rowsOf("koala", "xoalo koala")],
  [
    "Durdle's colours",
    ["error", "perky"].map((g) => ({ guess: g, marks: score(g, "perky", "durdle") })),
  ],
])("a board with %s is read", async (_, rows) => {
  expect(await read(drawBoard(rows, { ...DARK, phone: true, typed: "ab" }))).toEqual(sure(rows));
});

test.each(["dark", "light"])(
  "a letter under a notice is guessed and marked, in %s",
  async (theme) => {
    const rows = rowsOf("perky", "vixen perky");
    const [first, last] = await read(drawBoard(rows, { ...DARK, theme, notice: "genius" }));
    expect(first).toEqual({ ...rows[0], doubtful: [2] });
    expect(last.doubtful).toEqual([]);
  },
);

test("a colour that the answer would not give is marked", async () => {
  const [first] = await read(drawBoard([{ guess: "crane", marks: "BYBGY" }, WON.at(-1)], DARK));
  expect(first).toEqual({ guess: "crane", marks: "BYBGY", doubtful: [3] });
});

test("a row cut by the picture's edge is marked, not lost", async () => {
  const board = drawBoard(OPEN, DARK);
  const canvas = createCanvas(board.width, 165);
  canvas.getContext("2d").drawImage(board, 0, 0);
  const rows = await read(canvas);
  expect(rows.map((row) => row.marks)).toEqual(OPEN.map((row) => row.marks));
  expect(rows.map((row) => row.doubtful.length)).toEqual([0, 0, 5]);
});

test.each(Object.keys(THEMES))("a keyboard and a row not entered are no board, in %s", (theme) =>
  expect(read(drawBoard([], { ...DARK, theme, phone: true, typed: "cra" }))).rejects.toThrow(
    "No board was found",
  ),
);

describe("other games", () => {
  const FRENCH = rowsOf("marron", "maison mourir marron");
  const UNFINISHED = rowsOf("watch", "lunch peach");

  test.each(Object.keys(OTHER_FONTS))("a %s face is read exactly", async (font) => {
    expect(await read(drawBoard(WON, { ...DARK, font, tile: 36 }))).toEqual(sure(WON));
    expect(await read(drawBoard(OPEN, { theme: "light", font, tile: 90 }))).toEqual(sure(OPEN));
  });

  test.each([
    ["sutom", FRENCH],
    ["teal", WON],
    ["unfilled greys", WON],
    ["unfilled greys", UNFINISHED],
  ])("the colours of %s are read exactly", async (theme, rows) => {
    expect(await read(drawBoard(rows, { ...DARK, theme, font: "book" }))).toEqual(sure(rows));
  });

  test.each([
    "coloured letters",
    "coloured letters on grey",
    "pastel",
    "no colour",
    "purple",
    "red for absent",
    "blue for absent",
    "blue for right",
    "two greens",
    "green for elsewhere",
    "sutom",
  ])("a board in the colours of %s, which could mean anything, is refused", (theme) =>
    expect(read(drawBoard(WON, { ...DARK, theme }))).rejects.toThrow("Wordie does not know"),
  );

  test("letters with no tiles are no board", () =>
    expect(read(drawBoard(WON, { ...DARK, theme: "no tiles" }))).rejects.toThrow("No board"));

  test.each([
    ["blue for right", rowsOf("perky", "crane"), [1, 4]],
    ["dark", [{ guess: "stare", marks: "YYYYY" }], [0, 1, 2, 3, 4]],
    ["dark", rowsOf("perky", "crane"), []],
  ])(
    "one row in %s is in doubt if it could be the other way round",
    async (theme, rows, doubtful) => {
      expect(await read(drawBoard(rows, { ...DARK, theme }))).toMatchObject([{ doubtful }]);
    },
  );

  test("colours that no word would give are all in doubt", async () => {
    const rows = await read(drawBoard(FRENCH, { ...DARK, theme: "blue for right" }));
    expect(rows.map((row) => row.doubtful.length)).toEqual([6, 6, 6]);
  });

  test.each([
    ["niños sueño señal", "niños sueño señal"],
    ["hände möbel küche", "hände möbel küche"],
    ["irmão saúde força", "irmao saude forca"],
    ["école fêtes élève", "ecole fetes eleve"],
  ])("%s is spelt as its language plays it", async (written, played) => {
    const rows = rowsOf(played.slice(-5), played);
    const shown = rows.map((row, i) => ({ ...row, guess: written.split(" ")[i] }));
    expect(await read(drawBoard(shown, { ...DARK, font: "roboto" }))).toEqual(sure(rows));
  });

  test("words of none of our languages are in doubt", async () => {
    const rows = await read(drawBoard(rowsOf("zucca", "gnomi vuoto zucca"), DARK));
    expect(rows.map((row) => row.doubtful.length)).toEqual([5, 5, 5]);
  });
});

test.each([16, 400])("tiles of %i pixels are read exactly", async (tile) => {
  expect(await read(drawBoard(WON, { ...DARK, tile }))).toEqual(sure(WON));
});

describe("what cannot be seen is never left out unsaid", () => {
  function covered(...box: [number, number, number, number]) {
    const canvas = drawBoard(WON, DARK);
    Object.assign(canvas.getContext("2d"), { fillStyle: "#e9e" }).fillRect(...box);
    return canvas;
  }
  function cropped(by: number) {
    const board = drawBoard(WON, DARK);
    const canvas = createCanvas(board.width - by, board.height);
    canvas.getContext("2d").drawImage(board, 0, 0);
    return canvas;
  }

  test.each([
    ["under a sticker", covered(10, 0, 45, 400), 0],
    ["cut through", cropped(45), 4],
  ])("a column %s is in doubt", async (_, canvas, place) => {
    const rows = await read(canvas);
    expect(rows.map((row) => row.guess.length)).toEqual([5, 5, 5, 5, 5]);
    for (const { doubtful } of rows) expect(doubtful).toContain(place);
  });

  test.each([
    ["hidden", covered(0, 0, 66, 400)],
    ["cropped off", cropped(66)],
  ])("a board with a column wholly %s is refused", (_, canvas) =>
    expect(read(canvas)).rejects.toThrow("A column of this board"),
  );

  test.each([0, 2, 4])("row %i under a banner is in doubt", async (row) => {
    const rows = await read(covered(0, 13 + 65 * row, 400, 40));
    expect(rows.map(({ doubtful }) => doubtful.length)).toEqual([0, 0, 0, 0, 0].with(row, 5));
  });
});

test("two boards are refused", async () => {
  const canvas = createCanvas(760, 400);
  canvas.getContext("2d").drawImage(drawBoard(WON, DARK), 0, 0);
  canvas.getContext("2d").drawImage(drawBoard(rowsOf("fjord", "waltz fjord"), DARK), 400, 0);
  await expect(read(canvas)).rejects.toThrow("several boards");
});

describe("files", () => {
  const canvas = drawBoard(WON, DARK);
  const { width, height } = canvas;

  test("a picture is known by its bytes", () => {
    expect(pictureIn(canvas.toBuffer("image/png"))).toEqual({ type: "png", width, height });
    expect(pictureIn(canvas.toBuffer("image/jpeg"))).toEqual({ type: "jpeg", width, height });
    expect(pictureIn(Buffer.from("crane:BYBBG"))).toBeUndefined();
    expect(() => pictureIn(canvas.toBuffer("image/webp"))).toThrow("WEBP format. Save it as PNG");
  });

  test("too many bytes or pixels are refused before anything is unpacked", () => {
    const huge = canvas.toBuffer("image/png").subarray(0, 33);
    for (const at of [16, 20]) huge.writeUInt32BE(50_000, at);
    expect(() => pictureIn(huge)).toThrow("50000 by 50000 pixels, and at most 25 million");
    expect(() => pictureIn(new Uint8Array(25 * 2 ** 20 + 1))).toThrow("over 25 MB");
  });

  test.each([
    [1, 25_000_000],
    [2_000_000, 12],
    [0, 0],
  ])("a picture of %i by %i is refused before it is unpacked", (wide, high) => {
    const thin = canvas.toBuffer("image/png").subarray(0, 33);
    thin.writeUInt32BE(wide, 16);
    thin.writeUInt32BE(high, 20);
    expect(() => pictureIn(thin)).toThrow("too thin to show a board");
  });

  test("any bytes after a picture's signature are judged or refused", () => {
    const starts = [
      "\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
      "\xff\xd8\xff",
      "GIF89a",
      "\0\0\0\x1cftypavif",
    ];
    const files = fc.tuple(fc.constantFrom(...starts), fc.uint8Array({ maxLength: 60 }));
    const judged = ([start, rest]) => {
      try {
        const { width = 0, height = 0 } =
          pictureIn(Buffer.concat([Buffer.from(start, "latin1"), rest])) ?? {};
        return width * height <= 25_000_000;
      } catch (error) {
        return error instanceof ReadingError;
      }
    };
    fc.assert(fc.property(files, judged), { seed: 12, numRuns: 2000 });
  });
});

test("a board cropped and scribbled on at random gives whole rows, or a refusal", async () => {
  const board = drawBoard(WON, { ...DARK, tile: 30 });
  const box = fc.tuple(fc.nat(170), fc.nat(200), fc.nat(90), fc.nat(90));
  const blots = fc.array(fc.tuple(box, fc.constantFrom("#fff", "#000", "#538d4e", "#f008")));
  const size = fc.tuple(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 220 }));
  await fc.assert(
    fc.asyncProperty(size, blots, async ([width, height], scribbles) => {
      const canvas = createCanvas(width, height);
      const context = canvas.getContext("2d");
      context.drawImage(board, 0, 0);
      for (const [rectangle, fillStyle] of scribbles) {
        Object.assign(context, { fillStyle }).fillRect(...rectangle);
      }
      const rows = await read(canvas).catch((error) => {
        if (error instanceof ReadingError) return [];
        throw error;
      });
      for (const { guess, marks } of rows) {
        expect(`${guess}:${marks}`).toMatch(/^(\p{Ll}{4}:[BYG]{4}|\p{Ll}{5}:[BYG]{5})$/u);
      }
    }),
    { seed: 12, numRuns: 150 },
  );
});
