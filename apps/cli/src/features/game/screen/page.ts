import { t } from "../../../platform/translator.ts";
import { nameOf } from "../../../ui/keys.ts";
import type { Size } from "../../../ui/terminal.ts";
import { block } from "../../../ui/wrap.ts";
import { BACK, type Display } from "./display.ts";
import { centred, type Offer, offerLines, scrollOf, textWidth } from "./frame.ts";

export interface Page {
  title: string;
  lines(width: number): string[];
  /** Keys of the page's own. What one gives back is shown until the next key. */
  actions?: (readonly [...Offer, run: () => Promise<string> | undefined])[];
}

/** Shows text that scrolls, until the player goes back. */
export async function showPage(page: Page, { terminal, palette }: Display): Promise<void> {
  const { title, actions = [] } = page;
  let top = 0;
  let height = 1;
  let reply = "";
  function draw(size: Size): string[] {
    const lines = block(page.lines(textWidth(size)));
    const own = actions.map(([key, does]): Offer => [key, does]);
    const footer = (scroll: Offer[]) =>
      offerLines(
        [...scroll, ...own, [t.terminalScreen.key.escape(), t.terminalScreen.does.back()]],
        size,
        palette,
      );
    height = Math.max(1, size.rows - 3 - footer([["↑↓", t.terminalScreen.does.scroll()]]).length);
    top = Math.max(0, Math.min(top, lines.length - height));
    const scroll: Offer[] = [
      [
        "↑↓",
        top + height < lines.length ? t.terminalScreen.does.more() : t.terminalScreen.does.scroll(),
      ],
    ];
    const body = lines.slice(top, top + height);
    const offers = footer(lines.length > height ? scroll : []);
    return centred([palette.bold(title), "", ...body, reply, ...offers], size);
  }
  for (;;) {
    // An action may have shown something else meanwhile.
    terminal.show(draw);
    const key = await terminal.key();
    const name = nameOf(key);
    if (name === "enter" || BACK.includes(name)) return;
    top += name === " " ? height : scrollOf(key, height);
    reply = (await actions.find(([letter]) => letter.toLowerCase() === name)?.[2]()) ?? "";
  }
}
