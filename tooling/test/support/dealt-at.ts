import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { giveUpGame, openGame } from "../../../apps/web/test/support/game.ts";
import { exportFile } from "../../../apps/web/test/support/records.ts";

/** The site's export, read without the help of the release that wrote it. */
export async function exportedGames(page: Page) {
  return JSON.parse(await readFile(await exportFile(page), "utf8")).games;
}

/** Keeps the buttons' names in English, whatever the language of the words. */
export async function keepMenusInEnglish(page: Page): Promise<void> {
  await page.addInitScript(() => {
    localStorage.setItem("wordie:language", JSON.stringify({ interface: "en" }));
  });
}

/** What an address deals on a first visit, as the export tells it after giving up. */
export async function dealtAt(page: Page, address: string) {
  if (address.includes("language=")) await keepMenusInEnglish(page);
  await openGame(page, address);
  await giveUpGame(page);
  const [{ source, list, rules, secrets }] = await exportedGames(page);
  return source.kind === "random" ? { source, rules } : { source, list, rules, secrets };
}
