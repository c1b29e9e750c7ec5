import { fileURLToPath } from "node:url";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { button, openModes, reload, shown } from "./support/screen.ts";
import { enter, result, sitDown } from "./support/table.ts";

test.use({ reducedMotion: "reduce", viewport: { width: 320, height: 568 } });

const caseAt = (name: string) =>
  fileURLToPath(new URL(`../../../packages/words/test/fixtures/${name}`, import.meta.url));

const FRUIT = ["applea round fruit", "grapegrows on vines", "lemonsour and yellow"];
/** Each row's word, and then its clue. */
const ROWS = {
  "definitions.csv": [/^briskquick/, /^meadowa field/, /^quellto bring/],
  "titled.csv": FRUIT,
  "numbered-sheet.csv": ["becauseI left _____ it rained.", "ice creamWe had _____, twice."],
  "quizlet.txt": FRUIT,
  "hints.txt": [/^robinSmall/, /^heronTall/],
  "ticks.csv": ["apple", "grape"],
  "week.txt": ["because", "friend", "island"],
  "one-word-title.txt": ["apple", "grape", "lemon"],
  "lettered.txt": ["apple", "grape"],
  "phrases.txt": ["polar bear", "sea lion", "guinea pig", "yo-yo"],
  "accents.txt": ["école", "forêt", "niño", "table"],
  "hunspell.dic": ["apple", "brick", "chair", "aloft", "dance"],
  "objects.json": ["otter", "maple"],
  "two-sheets.xlsx": FRUIT,
};

test("each kind of file shows its words and clues before they are used", async ({ page }) => {
  await sitDown(page, "hangman/");
  const modes = await openModes(page, "New game");
  for (const [name, rows] of Object.entries(ROWS)) {
    await modes.locator("input[type=file]").setInputFiles(caseAt(name));
    await expect(modes.getByRole("listitem")).toHaveText(rows);
  }
  await modes.getByLabel("Sheet").selectOption("Week 2");
  await expect(modes.getByRole("listitem")).toHaveText([/^robin/, /^heron/]);
  await modes.locator("input[type=file]").setInputFiles(caseAt("objects.js"));
  await expect(modes.getByRole("alert")).toContainText("program code. Copy the words");
});

test("pasted cells are put right, named, and played in two games", async ({ page }) => {
  await sitDown(page, "hangman/");
  const modes = await openModes(page, "New game");
  await button(modes, "Type or paste").click();
  await modes
    .getByLabel("Your words")
    .fill("English\tFrench\nschool\técole\nrainbow\tarc-en-ciel\ncat\tchat");
  await modes.getByLabel("Column of the words").selectOption("2: French");
  await button(modes, "Drop chat").click();
  await modes.getByLabel("List name").fill("<i>Week</i> 3");
  await expect(modes.getByRole("listitem")).toHaveText(["écoleschool", "arc-en-cielrainbow"]);
  await expectAccessible(page);
  await modes.getByLabel("Letters").selectOption("9");
  await modes.getByLabel("Whole-word guesses").check();
  await button(modes, "Start").click();
  await expect(shown(page, "Clue: rainbow")).toBeVisible();
  await page.keyboard.type("c");
  await expect(page.getByRole("img", { name: /^blank, blank, C, hyphen, blank/ })).toBeVisible();
  await reload(page);
  await button(page, "Guess the word").click();
  await page.getByLabel("The whole word").fill("arc en ciel");
  await page.keyboard.press("Enter");
  await expect(result(page)).toContainText("you won");

  await sitDown(page, "./");
  await (await openModes(page, "New game")).getByLabel("My lists").selectOption("<i>Week</i> 3");
  await expect(modes).toContainText('leaves out "arc-en-ciel"');
  await button(modes, "Start").click();
  await expect(shown(page, "Clue: school")).toBeVisible();
  await enter(page, "ecole");
  await expect(result(page)).toContainText("You found ÉCOLE");
});

test("a class plays a theme with balloons, and asks for a clue", async ({ page }) => {
  await sitDown(page, "hangman/");
  await button(page, "Menu").click();
  await page.getByLabel("Gentle Hangman").check();
  await page.keyboard.press("Escape");
  const modes = await openModes(page, "New game");
  await modes.getByLabel("Theme").selectOption("Animals");
  await modes.getByLabel("Easy words").check();
  await button(modes, "Start").click();
  await expect(shown(page, "Theme: Animals")).toBeVisible();
  await button(page, "Clue").click();
  await expect(page.locator("main").getByText(/^Clue: \S/)).toBeVisible();
  await reload(page);
  await expect(page.locator("main").getByText(/^Clue: \S/)).toBeVisible();
  await expect(page.getByRole("img", { name: "Balloons: 8 of 8 left" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Gallows" })).toBeHidden();
  await expectAccessible(page);
});
