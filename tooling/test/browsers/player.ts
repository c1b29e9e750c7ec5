import { expect } from "@playwright/test";
import type { Driver } from "./driver.ts";

export type BrowserPlayer = ReturnType<typeof playerOf>;

const MARKS = `[...document.querySelectorAll("main [data-marks]:not(dialog *)")]
  .map((row) => row.dataset.marks)`;

/** What a player does and sees, with the waiting that a driver lacks. */
export function playerOf(driver: Driver) {
  const sees = (expression: string) => expect.poll(() => driver.evaluate(expression));
  const dealt = () => sees(`!!document.querySelector("main[aria-busy=false]")`).toBe(true);
  const press = (name: string, within = "main") =>
    expect(() => driver.click(`//${within}//button[normalize-space()="${name}"]`)).toPass({
      timeout: 30_000,
    });
  return {
    ...driver,
    sees,
    press,
    marks: () => sees(MARKS),
    text: (selector = "main") => sees(`document.querySelector('${selector}')?.innerText ?? ""`),
    /** Opens a game, and puts away the instructions of a first visit. */
    async openGame(url: string) {
      await driver.open(url);
      await dealt();
      if (await driver.evaluate(`!!document.querySelector("dialog[open]")`)) {
        await press("Play", "dialog[@open]");
      }
      await sees(`!document.querySelector("dialog[open]")`).toBe(true);
    },
    reload: () => driver.reload().then(dealt),
    /** The clipboard, pasted into a box as it would be into a chat. */
    async pasted() {
      const box = `document.querySelector("#chat")`;
      await driver.evaluate(`(${box} ?? document.body.appendChild(
        Object.assign(document.createElement("textarea"), { id: "chat" }))).select()`);
      await driver.evaluate(`${box}.focus()`);
      await driver.paste();
      return driver.evaluate(`${box}.value`);
    },
  };
}
