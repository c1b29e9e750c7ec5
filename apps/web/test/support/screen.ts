import { expect, type Locator, type Page } from "@playwright/test";
import { FIRST_DAILY, type GameName, type Options, setUp, writeChallenge } from "@wordie/core";

export const routeOf = (name: GameName) => (name === "wordie" ? "./" : `${name}/`);

/** The address of a game whose secret the test chooses. */
export function chosen(name: GameName, options: Options, clue?: string): string {
  const { rules, secrets = [] } = setUp(name, options, FIRST_DAILY);
  return `${routeOf(name)}?challenge=${writeChallenge({ rules, secrets, clue })}`;
}

export function button(within: Page | Locator, name: string | RegExp) {
  return within.getByRole("button", { name, exact: true });
}

export const keyboard = (page: Page) => page.getByRole("group", { name: "Keyboard" });
export const key = (page: Page, name: string) =>
  button(keyboard(page), RegExp(`^${name}(,|$)`, "i"));
export const title = (page: Page) => page.getByRole("heading", { level: 1 });
export const problem = (page: Page) => page.getByRole("main").getByRole("alert");
export const draft = (page: Page) => page.locator("[data-draft]").last();
export const lastSaid = (page: Page) => page.getByRole("log").locator("p").last();

/** A message on the game screen, as opposed to what is only read aloud. */
export function shown(page: Page, text: string | RegExp) {
  return page.getByRole("main").getByText(text).filter({ visible: true });
}

export async function tapKeys(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await key(page, name).tap();
}

/** By key: a quick second click in the same place would be dropped as half of a double tap. */
export async function unfoldOptions(modes: Locator): Promise<void> {
  const folded = modes.locator("details:not([open]) > summary", { hasText: /^Options/ });
  if (await folded.count()) await folded.press("Enter");
}

/** A tab of Modes. That of a new game has its options unfolded. */
export async function openModes(page: Page, tab: "New game" | "Daily" | "Challenge") {
  await button(page, "Modes").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("radio", { name: tab }).check();
  if (tab === "New game") await unfoldOptions(dialog);
  return dialog;
}

/** One of the ending's actions that wait behind More. */
export async function chooseMore(page: Page, name: string): Promise<void> {
  await button(page, "More").click();
  await button(page.getByRole("dialog", { name: "More" }), RegExp(`^${name} `)).press("Enter");
}

export async function expectMarks(within: Page | Locator, ...marks: string[]): Promise<void> {
  const rows = within.locator("[data-marks]:not(dialog *)");
  await expect
    .poll(() => rows.evaluateAll((all) => all.map((row) => row.getAttribute("data-marks"))))
    .toEqual(marks);
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await expect(page.locator("main[aria-busy=false]")).toBeAttached();
}

/** Fourteen guesses that are none of the tests' secrets. */
export const MISSES =
  "crane moist bulky fight vowel jumpy waltz dozen quick bring sharp cloud tweak frost".split(" ");
export const EIGHT = "perky,shade,flint,grape,mango,whisk,abide,those";
