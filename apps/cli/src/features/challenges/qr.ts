import { qrCodeOf } from "@wordie/play/challenges";
import { t } from "../../platform/translator.ts";
import { hasUnicode } from "../../ui/abilities.ts";
import { linkTo } from "./links.ts";

/** Black on white whatever the terminal's theme, since not every reader takes the reverse. */
const INK = "\x1b[38;5;16;48;5;231m";
const HALVES = " ▀▄█";

/** Without a site to link to, it holds the code, to be pasted into either app. */
export const qrCodeFor = (code: string) => qrCodeOf(t, linkTo(code) ?? code);

/** Two modules to a line, which makes them square; or why it cannot be drawn here. */
export function qrLines(
  modules: boolean[][],
  colour: boolean,
  { columns = Infinity, rows = Infinity },
): string[] | string {
  const [width, height] = [modules.length, Math.ceil(modules.length / 2)];
  if (!hasUnicode()) return t.terminalChallenges.qr.noBlocks();
  if (width > columns || height > rows)
    return t.terminalChallenges.qr.noRoom({ columns: width, rows: height + 1 });
  return Array.from({ length: height }, (_, line) => {
    const [top = [], bottom = []] = modules.slice(2 * line);
    const blocks = top.map((dark, x) => HALVES[Number(dark) + (bottom[x] ? 2 : 0)]).join("");
    return colour ? `${INK}${blocks}\x1b[0m` : blocks;
  });
}
