import type { Page } from "@playwright/test";
import type { Game } from "@wordie/core";

/** Opens a game, waits for the deal, and puts away the instructions of a first visit. */
export async function openGame(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.locator("main[aria-busy=false]").waitFor({ state: "attached" });
  const play = page.getByRole("dialog").getByRole("button", { name: "Play", exact: true });
  if (await play.isVisible()) await play.click();
}

/** Types on the board, once any dialog that is closing has gone. */
export async function enter(page: Page, ...words: string[]): Promise<void> {
  await page.locator("dialog[open]").waitFor({ state: "detached" });
  for (const word of words) {
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
  }
}

/** The rows that have been played, and so are saved if they can be. */
export function markedRows(page: Page) {
  return page.locator("main [data-marks]:not(dialog *)");
}

export function result(page: Page) {
  return page.getByRole("region", { name: "Result" });
}

export async function giveUpGame(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Give up" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await result(page).getByText("You gave up").waitFor();
}

export function guessesIn({ moves }: Game): string[] {
  return moves.flatMap((move) => ("guess" in move ? move.guess : []));
}
