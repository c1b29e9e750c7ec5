import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import { FIRST_DAILY } from "@wordie/core";
import { english as t } from "@wordie/messages/site";
import { makeSet } from "@wordie/play/challenges";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { enter, giveUpGame, markedRows, openGame, result } from "./support/game.ts";
import { button, chooseMore, chosen, openModes, problem, reload, shown } from "./support/screen.ts";

test.use({
  reducedMotion: "reduce",
  permissions: ["clipboard-read", "clipboard-write"],
  viewport: { width: 390, height: 844 },
});

const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
const rivalMarks = (page: Page) =>
  page
    .locator("[data-rival-marks]")
    .evaluateAll((rows) => rows.map((row) => row.getAttribute("data-rival-marks")));

test("a friend races the sender row by row, sees both games, and sends a rematch", async ({
  page,
  browser,
}) => {
  const device = await browser.newContext();
  const ann = await device.newPage();
  await openGame(ann, chosen("wordie", { word: "perky" }));
  await enter(ann, "crane", "shake", "perky");
  await chooseMore(ann, "Pass it on");
  await ann.getByLabel("Your name").fill("<b>Ann</b>");
  const link = await ann.getByLabel("Link", { exact: true }).inputValue();
  expect(link).toContain("/#challenge=2");
  await openGame(ann, link);
  await expect(result(ann)).toContainText("The race is a draw: you 3/5, <b>Ann</b> 3/5.");

  await page.goto(link);
  await button(page.getByRole("dialog", { name: "<b>Ann</b> challenges you" }), "Play").click();
  const rival = page.getByRole("region", { name: "The game of <b>Ann</b>" });
  await expect(rival).toHaveText("<b>Ann</b>");
  await enter(page, "moist");
  await expect.poll(() => rivalMarks(page)).toEqual(["BYBBY"]);
  await reload(page);
  await expect.poll(() => rivalMarks(page)).toEqual(["BYBBY"]);
  await expect(rival).toHaveText("<b>Ann</b>");
  await expectAccessible(page);
  await enter(page, "perky");
  await expect(result(page)).toContainText("You win the race: you 2/5, <b>Ann</b> 3/5.");
  await expect(rival).toContainText("CRANESHAKEPERKY");
  await expectAccessible(page);

  await button(page, "Rematch").click();
  await expect(rival).toHaveCount(0);
  await giveUpGame(page);
  await button(page, "Send rematch").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/#challenge=2/);
  await openGame(ann, await page.getByLabel("Link", { exact: true }).inputValue());
  await expect(shown(ann, "Friend won the last race: you 3/5, Friend 2/5.")).toBeVisible();
  await device.close();
});

test("the coach is a rival once asked, and a shared seed has its link", async ({
  page,
  baseURL,
}) => {
  await openGame(page, "durdle/?seed=7");
  await (await openModes(page, "New game")).getByLabel("Race the coach").check();
  await page.keyboard.press("Escape");
  await enter(page, "crane");
  await expect.poll(() => rivalMarks(page)).toHaveLength(1);
  await giveUpGame(page);
  await expect(result(page)).toContainText("Coach wins the race");
  await page.setViewportSize({ width: 568, height: 320 });
  const board = await page.getByRole("region", { name: "Board", exact: true }).boundingBox();
  expect(board?.width).toBeGreaterThan(120);
  await button(page, "Share").click();
  await expect.poll(() => clipboard(page)).toContain(`\n${baseURL}durdle/?seed=7`);
});

test("a best of five is dealt unseen, and goes on where it was left @quick", async ({ page }) => {
  await openGame(page, "./");
  const modes = await openModes(page, "Challenge");
  await button(modes, "Best of five").click();
  const link = await modes.getByLabel("Link", { exact: true }).inputValue();
  await button(modes, "Play it here").click();
  await expect(page).toHaveURL(link);
  await giveUpGame(page);
  await button(page, "Next word").click();
  await enter(page, "xylyl");
  await expect(markedRows(page)).toHaveCount(1);
  await openGame(page, "./");
  await expect(markedRows(page)).toHaveCount(0);
  await openGame(page, link);
  await expect(shown(page, "Best of 5: word 2 of 5")).toBeVisible();
  await expect(markedRows(page)).toHaveText(["XYLYL"]);
});

test("a set's link that was cut short says so", async ({ page }) => {
  const { code } = makeSet(t, "wordie", [{ secret: "perky" }, { secret: "oboe" }], {}, FIRST_DAILY);
  await openGame(page, `./#challenge=${code.slice(0, -5)}`);
  await expect(problem(page)).toContainText("cut short");
});

test("a corrected set keeps its results, and a second pupil gets a sheet of their own", async ({
  page,
}) => {
  const linkTo = (...words: string[]) => {
    const entries = words.map((secret) => ({ secret }));
    return `./#challenge=${makeSet(t, "wordie", entries, { title: "Comida" }, FIRST_DAILY).code}`;
  };
  await openGame(page, linkTo("perro", "lehce"));
  await enter(page, "lehce", "perro");
  await expect(result(page)).toContainText("2 guesses");
  await openGame(page, linkTo("perro", "leche"));
  await expect(shown(page, "Comida: word 2 of 2")).toBeVisible();
  await enter(page, "leche");
  const sheet = page.getByRole("dialog", { name: "Score sheet" });
  await expect(sheet.getByRole("cell")).toHaveText(["2/5", "1/5"]);
  await sheet.getByLabel("Your name").fill("Ann");

  await button(sheet, "Play as someone else").click();
  await expect(shown(page, "Comida: word 1 of 2")).toBeVisible();
  await giveUpGame(page);
  await reload(page);
  await expect(result(page).getByLabel("Playing as")).toContainText("AnnPlayer 2");
  await button(page, "Next word").click();
  await enter(page, "perro", "leche");
  await expect(sheet.getByRole("cell")).toHaveText(["X/5", "2/5"]);
  await expect(sheet.getByLabel("Your name")).toHaveValue("");

  await sheet.getByLabel("Your name").fill("Bo");
  await sheet.getByLabel("Playing as").selectOption("Ann");
  await expect(sheet.getByRole("cell")).toHaveText(["2/5", "1/5"]);
  await expect(sheet.getByLabel("Your name")).toHaveValue("Ann");
  await page.goBack();
  await expect(sheet.getByRole("cell")).toHaveText(["X/5", "2/5"]);
  await expect(sheet.getByLabel("Your name")).toHaveValue("Bo");
});

test("a best of five from a list of mixed lengths has each word once", async ({ page }) => {
  const words = ["BANANA", "CRANE", "ELEPHANT", "PLANET", "TREE"];
  await openGame(page, "./");
  const modes = await openModes(page, "New game");
  await button(modes, "Type or paste").click();
  await modes.getByLabel("Your words").fill(words.join("\n").toLowerCase());
  await button(modes, "Start").click();
  await expect(modes).toHaveCount(0);
  await button(await openModes(page, "Challenge"), "Best of five").click();
  await button(modes, "Play it here").click();
  for (const i of words.keys()) {
    if (i > 0) await button(page, "Next word").click();
    await expect(shown(page, `word ${i + 1} of 5`)).toBeVisible();
    await giveUpGame(page);
  }
  const rows = page.getByRole("rowheader");
  await expect.poll(async () => (await rows.allInnerTexts()).sort()).toEqual(words);
});

test("only a game of whole words says that an unknown secret counts as a guess", async ({
  page,
}) => {
  await openGame(page, chosen("wordie", { word: "qwxzy" }, "Nonsense"));
  await expect(shown(page, "counts as a guess")).toBeVisible();
  await openGame(page, chosen("hangman", { word: "qwxzy" }, "Nonsense"));
  await expect(shown(page, "Clue: Nonsense")).toBeVisible();
  await expect(shown(page, "counts as a guess")).toHaveCount(0);
});

test("a set's maker is told of unknown words, and of a link too long for a chat", async ({
  page,
}) => {
  const noise = (text: string) => createHash("sha256").update(text).digest("hex");
  const rows = Array.from({ length: 45 }, (_, i) => {
    const word = noise(`${i}`).replace(/\d/g, "").slice(0, 9);
    return `${word},Like ${noise(word)}`;
  });
  await openGame(page, "./");
  const modes = await openModes(page, "Challenge");
  await button(modes, "From a list").click();
  const buffer = Buffer.from(`word,clue\n${rows.join("\n")}`);
  await modes
    .locator("input[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await expect(modes).toContainText("The dictionary lacks most of these words");
  await button(modes, "Make the link").click();
  await expect(modes).toContainText("Send its QR code there instead.");
});

test("a Hangman challenge takes a phrase, which the history shows as written", async ({ page }) => {
  await openGame(page, "hangman/");
  const modes = await openModes(page, "Challenge");
  await modes.getByLabel("Secret").fill("café-crème");
  await page.keyboard.press("Enter");
  await button(modes, "Play it here").click();
  await expect(page).toHaveURL(/#challenge=2/);
  await giveUpGame(page);
  await page.goto("stats/?game=hangman");
  await expect(page.getByRole("link", { name: /CAFÉ-CRÈME/ })).toBeVisible();
});

test("ß finds the S in German Hangman", async ({ page }) => {
  await openGame(page, chosen("hangman", { language: "de", word: "straße" }));
  for (const key of "ßtr") await page.locator("body").dispatchEvent("keydown", { key });
  await page.keyboard.type("ae");
  await expect(result(page)).toContainText("you won");
});

test("a review lists words as they are written", async ({ page }) => {
  await openGame(page, chosen("wordie", { language: "es", word: "razón" }));
  await enter(page, "razas", "razon");
  await result(page).getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "RAZÓN" })).toBeVisible();
});
