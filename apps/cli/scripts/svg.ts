import type { IBufferCell, Terminal } from "@xterm/headless";

export interface Theme {
  background: string;
  text: string;
}

const [WIDTH, HEIGHT, MARGIN] = [9, 19, 14];
const FONTS = "ui-monospace,SFMono-Regular,Menlo,Consolas,'DejaVu Sans Mono',monospace";

/** Lines are drawn as paths, since no font can be relied on to join them. Each goes from a cell's middle. */
const ARMS: Record<string, string> = {
  "─━": "lr",
  "│┃": "ud",
  "╭┏": "rd",
  "╮┓": "ld",
  "╰┗": "ru",
  "╯┛": "lu",
  "┯": "lrd",
  "┻": "lru",
};
const REACH: Record<string, string> = {
  l: `h${-WIDTH / 2}`,
  r: `h${WIDTH / 2}`,
  u: `v${-HEIGHT / 2}`,
  d: `v${HEIGHT / 2}`,
};

/** One of the colours from 16 up, which every terminal shows alike. */
function colourOf(index: number): string {
  const level = (step: number) => (step === 0 ? 0 : 55 + 40 * step);
  const cube = [36, 6, 1].map((unit) => level(Math.floor((index - 16) / unit) % 6));
  return `rgb(${index < 232 ? cube : Array(3).fill(8 + 10 * (index - 232))})`;
}

function shapesOf(cell: IBufferCell, x: number, y: number, theme: Theme): string {
  const own = [
    cell.isFgDefault() ? theme.text : colourOf(cell.getFgColor()),
    cell.isBgDefault() ? theme.background : colourOf(cell.getBgColor()),
  ];
  const [ink, paper] = cell.isInverse() ? own.reverse() : own;
  const box = (top: number, height: number, fill = ink) =>
    `<rect x="${x}" y="${top}" width="${WIDTH}" height="${height}" fill="${fill}"/>`;
  const behind = paper === theme.background ? "" : box(y, HEIGHT, paper);
  const character = cell.getChars().trim();
  if (character === "") return behind;
  if ("▀▄".includes(character)) return box(character === "▀" ? y : y + HEIGHT / 2, HEIGHT / 2);
  const dim = cell.isDim() ? ' opacity=".55"' : "";
  const [centreX, centreY] = [x + WIDTH / 2, y + HEIGHT / 2];
  const arms = Object.entries(ARMS).find(([characters]) => characters.includes(character))?.[1];
  if (arms) {
    const path = Array.from(arms, (arm) => `M${centreX} ${centreY}${REACH[arm]}`).join("");
    const weight = "─│╭╮╰╯".includes(character) ? 1 : 2;
    return `<path d="${path}" stroke="${ink}" stroke-width="${weight}"${dim}/>`;
  }
  const bold = cell.isBold() ? ' font-weight="bold"' : "";
  const text = character.replace("&", "&amp;").replace("<", "&lt;");
  return `${behind}<text x="${centreX}" y="${centreY + 5}" fill="${ink}"${bold}${dim}>${text}</text>`;
}

/** A picture of what an emulated terminal shows. */
export function svgOf({ cols, rows, buffer }: Terminal, theme: Theme): string {
  const [width, height] = [cols * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN];
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_cell, column) => {
      const cell = buffer.active.getLine(buffer.active.baseY + row)?.getCell(column);
      return cell ? shapesOf(cell, MARGIN + column * WIDTH, MARGIN + row * HEIGHT, theme) : "";
    }).join(""),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    "<title>Wordie in a terminal</title>",
    `<rect width="${width}" height="${height}" rx="10" fill="${theme.background}"/>`,
    `<g font-family="${FONTS}" font-size="15" text-anchor="middle" shape-rendering="crispEdges">`,
    ...lines.filter(Boolean),
    "</g></svg>\n",
  ].join("\n");
}
