import { fileURLToPath } from "node:url";
import {
  type Canvas,
  createCanvas,
  GlobalFonts,
  loadImage,
  type SKRSContext2D,
} from "@napi-rs/canvas";
import { type Mark, type Row, score } from "@wordie/core";

/** A tile's fill, its letter's colour, and any line round it. */
type Paint = string[];
/** `size`, `gap`, `tall` and `down` are in tiles. */
type Shape = Record<"size" | "gap" | "tall", number> & { down?: number; shaped?: boolean };
type Theme = Shape & Record<Mark | "typed", Paint> & Record<"page" | "ink" | "line", string>;

interface Look {
  /** One of `THEMES`, or of `OTHER_GAMES`. */
  theme: string;
  font: string;
  /** In pixels. */
  tile: number;
  phone?: boolean;
  typed?: string;
  dim?: string;
  notice?: string;
}

/** No template is drawn from Roboto, nor from these weights of the others. */
export const FONTS = {
  franklin: ["libre-franklin", 800],
  roboto: ["roboto", 700],
  thin: ["inter", 400],
  arimo: ["arimo", 600],
  wordie: ["bricolage-grotesque", 800],
  mono: ["dejavu-mono", 400],
};
/** Nor from these, which other games might use. */
export const OTHER_FONTS = {
  book: ["lora", 500],
  newspaper: ["tinos", 700],
  slab: ["roboto-slab", 300],
  typewriter: ["courier-prime", 700],
  wide: ["lexend-zetta", 600],
  narrow: ["oswald", 500],
};
for (const [family, [name, weight]] of Object.entries({ ...FONTS, ...OTHER_FONTS })) {
  const file = `../node_modules/@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`;
  GlobalFonts.registerFromPath(fileURLToPath(new URL(file, import.meta.url)), family);
}

const white = (fill: string) => [fill, "#fff"];
const times = (page: string, ink: string, line: string, G: string, Y: string, B: string) => ({
  ...{ page, ink, line, G: white(G), Y: white(Y), B: white(B) },
  ...{ typed: [page, ink, "#878a8c"], size: 0.52, gap: 0.08, tall: 1 },
});
const wordie = (page: string, ink: string, card: string, G: Paint, Y: Paint, B: Paint) => ({
  ...{ page, ink, line: "#888", G, Y, B, typed: [card, ink, ink] },
  ...{ size: 0.56, gap: 0.1, tall: 1, shaped: true },
});
const terminal = (page: string, ink: string, shape: Shape) => ({
  ...{ page, ink, line: page, G: white("#008700"), Y: ["#ffd700", "#000"], B: white("#585858") },
  ...{ typed: ["#d0d0d0", "#000"], ...shape },
});

export const THEMES: Record<string, Theme> = {
  light: times("#fff", "#000", "#d3d6da", "#6aaa64", "#c9b458", "#787c7e"),
  dark: times("#121213", "#fff", "#3a3a3c", "#538d4e", "#b59f3b", "#3a3a3c"),
  "light contrast": times("#fff", "#000", "#d3d6da", "#f5793a", "#85c0f9", "#787c7e"),
  "dark contrast": times("#121213", "#fff", "#3a3a3c", "#f5793a", "#85c0f9", "#3a3a3c"),
  "wordie light": wordie(
    ...["#fbf6ec", "#2a2142", "#fffdf9", white("#0a7d62")],
    ...[
      ["#ffbe3d", "#33230a"],
      ["#e4dccf", "#5f5572"],
    ],
  ),
  "wordie dark": wordie(
    ...["#181428", "#f6f0e4", "#241f3a", ["#3ed2a4", "#06271e"]],
    ...[
      ["#ffc857", "#33230a"],
      ["#2f2a45", "#aaa2c2"],
    ],
  ),
  "wordie contrast": wordie(
    ...["#000", "#fff", "#121019", ["#ff9440", "#000"]],
    ...[
      ["#7cc4ff", "#000"],
      ["#26232e", "#cfc9de"],
    ],
  ),
  "large terminal": terminal("#300a24", "#eee", { size: 0.33, gap: 0.2, tall: 0.8, down: 1.2 }),
  "small terminal": terminal("#fff", "#000", { size: 0.55, gap: 0.33, tall: 0.67, down: 1.33 }),
  "packed terminal": terminal("#1e1e1e", "#ccc", { size: 0.55, gap: 0, tall: 0.67, down: 0.67 }),
};

const game = (page: string, G: Paint, Y: Paint, B: Paint): Theme => ({
  ...{ page, ink: "#888", line: "#666", G, Y, B, typed: [page, "#fff", "#666"] },
  ...{ size: 0.5, gap: 0.1, tall: 1 },
});
const lettered = (fill: string, inks: string, page = fill) =>
  game(page, ...(inks.split(" ").map((ink) => [fill, ink]) as [Paint, Paint, Paint]));
const filled = (page: string, fills: string) =>
  game(page, ...(fills.split(" ").map(white) as [Paint, Paint, Paint]));

/** Colours in the manner of other games, some of which no reader could be sure of. */
export const OTHER_GAMES: Record<string, Theme> = {
  sutom: filled("#2b2b2b", "#e7002a #d9a000 #0077c7"),
  teal: filled("#6e5c62", "#3aa394 #d3ad69 #312a2c"),
  "unfilled greys": game("#181818", white("#22c80e"), white("#c8be0e"), [
    "#181818",
    "#fff",
    "#666",
  ]),
  "coloured letters": lettered("#19065c", "#0f0 #ff0 #6a5a94", "#222a48"),
  "coloured letters on grey": lettered("#333", "#4c4 #ec3 #aaa", "#111"),
  "no tiles": lettered("#fff", "#080 #b80 #666"),
  pastel: game("#fff", ["#e3f4e6", "#172"], ["#fdf6dd", "#970"], ["#eee", "#444"]),
  "no colour": filled("#111", "#777 #a0a0a0 #3a3a3a"),
  purple: filled("#fff", "#83c #e49 #777"),
  "red for absent": filled("#fff", "#3a4 #ca2 #d33"),
  "blue for absent": filled("#fff", "#3a4 #ca2 #37c"),
  "blue for right": filled("#fff", "#37c #e83 #777"),
  "two greens": filled("#111", "#283 #8c6 #444"),
  "green for elsewhere": filled("#111", "#ca2 #3a4 #444"),
};

export const rowsOf = (secret: string, guesses: string) =>
  guesses.split(" ").map((guess) => ({ guess, marks: score(guess, secret) }));

function drawTile(
  context: SKRSContext2D,
  letter: string | undefined,
  [fill = "", ink = "", line]: Paint,
  [x = 0, y = 0, wide = 0, high = 0]: number[],
  radii: number | number[] = 0,
) {
  context.beginPath();
  context.roundRect(x - wide / 2, y - high / 2, wide, high, radii);
  context.fillStyle = fill;
  context.fill();
  Object.assign(context, { strokeStyle: line ?? fill, lineWidth: Math.max(1, wide / 30) });
  if (line) context.stroke();
  context.fillStyle = ink;
  const capital = context.measureText("H").actualBoundingBoxAscent;
  if (letter) context.fillText(letter.toUpperCase(), x, y + capital / 2);
}

function drawKeyboard(
  context: SKRSContext2D,
  theme: Theme,
  font: string,
  { width, height }: Canvas,
) {
  const key = width / 10.4;
  context.font = `${key * 0.55}px ${font}`;
  for (const [row, keys] of ["qwertyuiop", "asdfghjkl", "zxcvbnm"].entries()) {
    for (const [i, letter] of [...keys].entries()) {
      const [x, y] = [
        width / 2 + (i - (keys.length - 1) / 2) * key,
        height - (5 - row * 1.6) * key,
      ];
      drawTile(
        context,
        letter,
        theme["BGBBY"[(i * 3 + row) % 5] as Mark],
        [x, y, key * 0.86, key * 1.4],
        4,
      );
    }
  }
  context.fillStyle = theme.ink;
  context.fillText("9:41     Wordle     Subscribe to Games", width / 2, key);
}

/** A board as a player's screenshot would show it. */
export function drawBoard(rows: readonly Row[], look: Look) {
  const { font, tile, phone, typed = "", dim, notice } = look;
  const theme = (THEMES[look.theme] ?? OTHER_GAMES[look.theme]) as Theme;
  const length = rows[0]?.guess.length ?? 5;
  const [across, down] = [tile * (1 + theme.gap), tile * (theme.down ?? 1 + theme.gap)];
  const width = Math.round(across * (length + (phone ? 1 : 0.1)));
  const canvas = createCanvas(width, Math.round(phone ? width * 2.16 : down * 6 + tile * 0.1));
  const context = canvas.getContext("2d");
  Object.assign(context, { fillStyle: theme.page, textAlign: "center" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  if (phone) drawKeyboard(context, theme, font, canvas);
  const top = phone ? canvas.height * 0.17 : down / 2 + tile * 0.05;
  context.font = `${tile * theme.size}px ${font}`;
  const shapes = { G: [0.36, 0.1, 0.36, 0.1], Y: [0.5], B: [0.12] };
  for (let row = 0; row < 6; row++) {
    for (let i = 0; i < length; i++) {
      const mark = rows[row]?.marks[i] as Mark | undefined;
      const letter = rows[row]?.guess[i] ?? (row === rows.length ? typed[i] : undefined);
      const paint =
        (mark && theme[mark]) ?? (letter ? theme.typed : [theme.page, theme.ink, theme.line]);
      const side = theme.shaped && mark === "B" ? 0.88 * tile : tile;
      const radii = theme.shaped ? shapes[mark ?? "G"].map((share) => share * side) : 0;
      const x = width / 2 + (i - (length - 1) / 2) * across;
      context.font = `${side * theme.size}px ${font}`;
      drawTile(context, letter, paint, [x, top + row * down, side, side * theme.tall], radii);
    }
  }
  context.font = `${tile * 0.22}px ${font}`;
  if (notice) {
    const box = [width / 2, top - tile * 0.15, tile * 1.4, tile * 0.7];
    drawTile(context, notice, [theme.ink, theme.page], box, 4);
  }
  context.fillStyle = dim ?? "#0000";
  context.fillRect(0, 0, canvas.width, canvas.height);
  return canvas;
}

/** The canvas's pixels, after a round through JPEG if a quality is given. */
export async function pixelsOf(canvas: Canvas, quality?: number) {
  const context = canvas.getContext("2d");
  if (quality) context.drawImage(await loadImage(canvas.toBuffer("image/jpeg", quality)), 0, 0);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/** For each EXIF orientation from 2, the transform that it undoes. */
const STORED: Record<number, [number, number, number, number]> = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, -1, 1, 0],
  7: [0, -1, -1, 0],
  8: [0, 1, -1, 0],
};

/** A JPEG that is stored turned or mirrored, with the EXIF orientation that puts it upright. */
export function turnedJpeg(board: Canvas, orientation: number): Buffer {
  const { width, height } = board;
  const canvas = orientation > 4 ? createCanvas(height, width) : createCanvas(width, height);
  const context = canvas.getContext("2d");
  context.setTransform(
    ...(STORED[orientation] ?? [1, 0, 0, 1]),
    canvas.width / 2,
    canvas.height / 2,
  );
  context.drawImage(board, -width / 2, -height / 2);
  const tiff = `4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  const exif = Buffer.from(`ffe1 0022 457869660000 ${tiff}`.replaceAll(" ", ""), "hex");
  const jpeg = canvas.toBuffer("image/jpeg", 85);
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}
