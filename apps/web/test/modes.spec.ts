import type { Page } from "@playwright/test";
import { readChallenge, score } from "@wordie/core";
import { expect, test } from "./support/fixtures.ts";
import { enter, giveUpGame, markedRows, openGame, result } from "./support/game.ts";
import { PAST } from "./support/past-answers.ts";
import {
  button,
  chooseMore,
  chosen,
  draft,
  EIGHT,
  expectMarks,
  key,
  lastSaid,
  openModes,
  reload,
  shown,
  title,
} from "./support/screen.ts";

test.use({ reducedMotion: "reduce" });

async function revealed(page: Page): Promise<string> {
  await giveUpGame(page);
  return /word was (\w+)/.exec(await result(page).innerText())?.[1]?.toLowerCase() ?? "";
}

async function chooseWordFile(page: Page, buffer: Buffer) {
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Choose a word file").click();
  await (await choosing).setFiles({ name: "words.txt", mimeType: "text/plain", buffer });
}

test("options go in the address, and are remembered on a later visit @quick", async ({
  page,
  context,
}) => {
  await openGame(page, "./");
  const modes = await openModes(page, "New game");
  await modes.getByLabel("Letters").selectOption("6");
  await modes.getByLabel("Turns").selectOption("No limit");
  await modes.getByRole("radio", { name: "Hard" }).check();
  await modes.getByRole("radio", { name: "Each letter alone" }).check();
  await modes.getByLabel("Seed").fill("a&b");
  await button(modes, "Start").click();
  await expect(page).toHaveURL(/\/\?seed=a%26b&rule=durdle&length=6&turns=0&hard=1$/);

  const later = await context.newPage();
  await openGame(later, "./");
  await expect(shown(later, /^Daily · 5\sletters · no\sturn\slimit · hard\smode$/)).toBeVisible();
  await giveUpGame(later);
  await button(later, "Play again").click();
  await expect(later).toHaveURL(/\/\?rule=durdle&length=6&turns=0&hard=1$/);
});

test("Hangman takes a length, a number of guesses, and no free hints", async ({ page }) => {
  await openGame(page, "hangman/");
  const modes = await openModes(page, "New game");
  await modes.getByLabel("Letters").selectOption("9");
  await modes.getByLabel("Wrong guesses").selectOption("3");
  await modes.getByLabel("Free hints").uncheck();
  await button(modes, "Start").click();
  await expect(page).toHaveURL(/\?guesses=3&length=9&no-hints=1$/);
  expect(await revealed(page)).toHaveLength(9);
  await button(page, "Play again").click();
  await expect(shown(page, "3 guesses left")).toBeVisible();
  expect(await revealed(page)).toHaveLength(9);
});

test("options that clash are refused with the reason", async ({ page }) => {
  await openGame(page, "./");
  const modes = await openModes(page, "New game");
  await modes.getByRole("radio", { name: "4" }).check();
  await modes.getByLabel("Evil host").check();
  await expect(modes.getByRole("alert")).toContainText("a board could become unwinnable");
  await expect(button(modes, "Start")).toBeDisabled();
  await modes.getByLabel("Evil host").uncheck();
  await button(modes, "Start").click();
  await expect(shown(page, "Guess four five-letter words in nine turns.")).toBeVisible();
});

test("a random game deals a past answer, and says how far the list reaches", async ({ page }) => {
  await openGame(page, "?turns=5");
  const list = `${PAST.words.length} past Wordle answers, known up to 1 March 2026`;
  await expect(shown(page, list)).toBeVisible();
  expect(PAST.words).toContain(await revealed(page));
  await button(page, "Settings").click();
  const credits = await page.getByRole("link", { name: "credits" }).getAttribute("href");
  const notice = await page.request.get(credits as string);
  expect(await notice.text()).toMatch(/SCOWL.+WordNet.+Open Font License/s);
});

test("a word file of one's own deals its words, also after a reload", async ({ page }) => {
  await openGame(page, "./");
  const modes = await openModes(page, "New game");
  await chooseWordFile(page, Buffer.from([0, 1, 2, 0, 0, 0, 3]));
  await expect(modes.getByRole("alert")).toContainText('"words.txt" is a binary file');
  await chooseWordFile(page, Buffer.from("\ufeffZzyzx\r\nISO9000\r\nit's\r\n", "utf16le"));
  await expect(modes.getByRole("status")).toContainText(/^2 words loaded .* Skipped 1 entry/);
  await expect(modes).toContainText(`leaves out "it's"`);
  await button(modes, "Start").click();
  await expect(shown(page, "Dealt from your own word file")).toBeVisible();
  await reload(page);
  await enter(page, "zzyzx");
  await expect(result(page)).toContainText("You won!");
});

test("each guess goes to every unsolved board, and each key shows each board", async ({ page }) => {
  await openGame(page, chosen("wordie", { word: "perky,shade" }));
  await enter(page, "spire");
  await expect(key(page, "E")).toHaveAccessibleName(
    "E, elsewhere on board 1, right place on board 2",
  );
  await expect(key(page, "S").locator("[data-pip=B] + [data-pip=G]")).toBeAttached();
  await enter(page, "shade");
  await expect(lastSaid(page)).toContainText("Board 2 solved: S right place");
  await expect(key(page, "S")).toHaveAccessibleName("S, absent");
  await enter(page, "perky");
  await expectMarks(page.getByRole("region", { name: "Board 1" }), "BYBYY", "BBBBY", "GGGGG");
  await expectMarks(page.getByRole("region", { name: "Board 2" }), "GBBBG", "GGGGG");
  await chooseMore(page, "Definitions");
  await expect(page.getByRole("dialog")).toContainText(/perky: \w.+shade: \w/);
});

test("eight boards get a best-found hint, and can be won", async ({ page }) => {
  await openGame(page, chosen("wordie", { word: EIGHT }));
  await page.keyboard.type("crane\n???");
  await expect(page.getByRole("region", { name: "Hint" })).toContainText("The best found guess is");
  await enter(page, ...EIGHT.split(","));
  await expect(result(page)).toContainText("You found all 8 words in 9 guesses.");
});

test("every reply of the evil host is true of the word it ends on", async ({ page }) => {
  await openGame(page, "?evil=1");
  const guesses = ["crane", "moist", "bulky"];
  await enter(page, ...guesses);
  await expect(shown(page, "Guess 4")).toBeVisible();
  const secret = await revealed(page);
  await expectMarks(page, ...guesses.map((guess) => score(guess, secret)));
});

test("a chosen word and its clue make a link that hides the word @quick", async ({
  page,
  context,
}) => {
  await openGame(page, "./");
  const modes = await openModes(page, "Challenge");
  await modes.getByLabel("Secret word").fill("ab");
  await button(modes, "Make a challenge").click();
  await expect(modes.getByRole("alert")).toContainText("A secret must have 4 to 11 letters");
  await modes.getByLabel("Secret word").fill("Zzyzx");
  await modes.getByLabel("Clue").fill("<i>A road</i>");
  await button(modes, "Make a challenge").click();
  const link = await modes.getByLabel("Link", { exact: true }).inputValue();
  expect(link).not.toMatch(/zzyzx/i);
  expect(readChallenge(link)).toMatchObject({ secrets: ["zzyzx"], clue: "<i>A road</i>" });

  const friend = await context.newPage();
  await openGame(friend, link);
  await expect(shown(friend, "Clue: <i>A road</i>")).toBeVisible();
  await expect(shown(friend, "The secret is not in the dictionary")).toBeVisible();
  await enter(friend, "zzyzx");
  await expect(result(friend)).toContainText("You won!");
});

test("the game just played is passed on with its secret and rules", async ({ page }) => {
  await openGame(page, "?evil=1&hard=1&length=6");
  const secret = await revealed(page);
  await chooseMore(page, "Pass it on");
  expect(readChallenge(await page.locator("dialog code").innerText())).toMatchObject({
    secrets: [secret],
    rules: { hard: true, turns: null, evil: false },
  });
  // A race names the game that it came from, which its sender is not dealt again.
  await page.getByLabel("Let them race my game").uncheck();
  await button(page, "Play it here").click();
  await expect(title(page)).toHaveText("Wordie challenge");
  await expect(draft(page).locator("[data-tile]")).toHaveCount(6);
  await expect(markedRows(page)).toHaveCount(0);
});

test("a typed code opens its own game, and a damaged one is refused", async ({ page }) => {
  const code = chosen("hangman", { word: "ox" }).split("=")[1] as string;
  await openGame(page, "./");
  const modes = await openModes(page, "Challenge");
  await modes.getByLabel("Code or link").fill(code.slice(0, -1));
  await page.keyboard.press("Enter");
  await expect(modes.getByRole("alert")).toContainText("This challenge code is damaged");
  await modes.getByLabel("Code or link").fill(` ${code.toUpperCase()} `);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(RegExp(`/hangman/\\?challenge=${code}$`));
  await button(page.getByRole("dialog", { name: "You were sent a challenge" }), "Play").click();
  await page.keyboard.type("ox");
  await expect(result(page)).toContainText("Congratulations");
});
