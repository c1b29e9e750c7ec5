import { fileURLToPath } from "node:url";
import { listId } from "@wordie/core";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { enter, openGame, result } from "./support/game.ts";
import { button, openModes, reload, shown } from "./support/screen.ts";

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
  await openGame(page, "hangman/");
  const modes = await openModes(page, "New game");
  for (const [name, rows] of Object.entries(ROWS)) {
    await modes.locator("input[type=file]").setInputFiles(caseAt(name));
    await expect(modes.locator("form").getByRole("listitem")).toHaveText(rows);
  }
  await modes.getByLabel("Sheet").selectOption("Week 2");
  await expect(modes.locator("form").getByRole("listitem")).toHaveText([/^robin/, /^heron/]);
  await modes.locator("input[type=file]").setInputFiles(caseAt("objects.js"));
  await expect(modes.getByRole("alert")).toContainText("program code. Copy the words");
});

test("one tap takes the other reading, or puts a line back", async ({ page }) => {
  await openGame(page, "hangman/");
  const modes = await openModes(page, "New game");
  const [file, rows] = [
    modes.locator("input[type=file]"),
    modes.locator("form").getByRole("listitem"),
  ];
  await file.setInputFiles(caseAt("windows-1252.csv"));
  await expect(rows.first()).toHaveText("cœur“heart” in French");
  await file.setInputFiles(caseAt("two-lines.txt"));
  await expect(rows).toHaveCount(6);
  await button(modes, "Read it that way").press("Enter");
  await expect(rows).toHaveText([/^dayweek/, /^yearhour/]);
  await button(modes, "Read it as at first").press("Enter");
  await expect(rows).toHaveCount(6);
  await file.setInputFiles(caseAt("one-word-title.txt"));
  await expect(modes).toContainText("Line 1: a title");
  await expect(button(modes, "Take that line too")).toBeVisible();
  await expectAccessible(page);
  await button(modes, "Put back fruit").click();
  await expect(rows).toHaveText(["apple", "grape", "lemon", "fruit"]);
});

test("pasted cells are put right, named, and played in two games", async ({ page }) => {
  await openGame(page, "hangman/");
  const modes = await openModes(page, "New game");
  await button(modes, "Type or paste").click();
  await modes
    .getByLabel("Your words")
    .fill("English\tFrench\nschool\técole\nrainbow\tarc-en-ciel\ncat\tchat");
  await modes.getByLabel("Column of the words").selectOption("2: French");
  await button(modes, "Drop chat").click();
  await modes.getByLabel("List name").fill("<i>Week</i> 3");
  await expect(modes.locator("form").getByRole("listitem")).toHaveText([
    "écoleschool",
    "arc-en-cielrainbow",
  ]);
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

  await openGame(page, "./");
  await (await openModes(page, "New game")).getByLabel("My lists").selectOption("<i>Week</i> 3");
  await expect(modes).toContainText('leaves out "arc-en-ciel"');
  await button(modes, "Start").click();
  await expect(shown(page, "Clue: school")).toBeVisible();
  await enter(page, "ecole");
  await expect(result(page)).toContainText("You found ÉCOLE");
});

test("a class plays a theme with balloons, and asks for a clue", async ({ page }) => {
  await openGame(page, "hangman/");
  await button(page, "Settings").click();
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

test("a kept list is corrected in place, beside the same words under another name", async ({
  page,
}) => {
  await openGame(page, "hangman/");
  const modes = await openModes(page, "New game");
  const rows = modes.locator("form").getByRole("listitem");
  const buffer = Buffer.from("elefant: It has a trunk\ntiger: It has stripes\n");
  for (const name of ["Animals", "Zoo"]) {
    await modes
      .locator("input[type=file]")
      .setInputFiles({ name: `${name}.txt`, mimeType: "text/plain", buffer });
    // A second quick click on one spot would be taken for a double tap.
    await button(modes, "Keep this list").press("Enter");
    await expect(modes).toContainText(`Kept as "${name}"`);
  }
  await modes.getByText("2 words in this list").press("Enter");
  await button(modes, "Edit elefant").click();
  const word = modes.getByLabel("Word or phrase");
  for (const [typed, why] of [
    ["r2d2", "Type one word"],
    ["Tiger", "already in this list"],
  ] as const) {
    await word.fill(typed);
    await word.press("Enter");
    await expect(modes.getByRole("alert")).toContainText(why);
  }
  await expectAccessible(page);
  await word.fill("Elephant");
  await modes.getByLabel("Its clue").fill("An elephant never forgets");
  await button(modes, "Save word").press("Enter");
  await expect(button(modes, "Edit elephant")).toBeFocused();
  await button(modes, "Add a word").press("Enter");
  await word.fill("word");
  await word.press("Enter");
  await expect(rows).toHaveCount(3);
  await button(modes, "Drop tiger").press("Enter");
  await button(modes, "Keep this list").press("Enter");
  await expect(button(modes, "Keep this list")).toBeHidden();

  await openGame(page, "hangman/");
  await openModes(page, "New game");
  await expect(modes.getByLabel("My lists").locator("option")).toHaveText([
    "None",
    "Animals",
    "Zoo",
  ]);
  await expect(modes.getByLabel("List name")).toHaveValue("Zoo");
  await modes.getByText("2 words in this list").press("Enter");
  await expect(rows).toHaveText(["elephantAn _____ never forgets", "word"]);
  await modes.getByLabel("My lists").selectOption("Animals");
  await modes.getByText("2 words in this list").press("Enter");
  await expect(rows).toHaveText([/^elefant/, /^tiger/]);
  await modes
    .locator("input[type=file]")
    .setInputFiles({ name: "animals.txt", mimeType: "text/plain", buffer: Buffer.from("otter\n") });
  await button(modes, 'Replace the words of "Animals"').press("Enter");
  await expect(modes).toContainText('Kept as "Animals"');
  await expect(modes).toContainText("1 word in this list");
});

test("an imported correction takes the list's place, and the next game follows it, and its undoing", async ({
  page,
}) => {
  const list = (id: string, secret: string) => ({
    version: 2,
    id,
    kind: "list",
    name: "Animals",
    entries: [{ secret, clue: `${secret.length} letters` }],
  });
  const first = list(listId(["elefant\t7 letters"]), "elefant");
  async function bring(...games: object[]) {
    await page.goto("stats/");
    const buffer = Buffer.from(JSON.stringify({ format: "wordie-records", version: 2, games }));
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "all.json", mimeType: "application/json", buffer });
    await expect(page.getByRole("status").getByText(/practice and lists: /)).toBeVisible();
    await openGame(page, "hangman/");
  }
  await bring(first);
  const modes = await openModes(page, "New game");
  await modes.getByLabel("My lists").selectOption("Animals");
  await bring(
    { ...list("list-2", "elephant"), of: first.id, replaces: [first.id] },
    list("list-3", "otter"),
  );
  await button(await openModes(page, "New game"), "Start").click();
  await expect(shown(page, "Clue: 8 letters")).toBeVisible();
  await openModes(page, "New game");
  await expect(modes.getByLabel("My lists").locator("option")).toHaveText([
    "None",
    "Animals",
    "Animals (2)",
  ]);
  await modes.getByLabel("My lists").selectOption("Animals (2)");
  await button(modes, "Start").click();
  await expect(shown(page, "Clue: 5 letters")).toBeVisible();

  await openModes(page, "New game");
  await modes.getByLabel("My lists").selectOption("Animals");
  for (const clue of ["Clue: 7 letters", undefined]) {
    await page.goto("stats/");
    await button(page, "Undo what was last brought in").press("Enter");
    await button(page, "Undo").press("Enter");
    await expect(page.getByRole("main")).toContainText("Undid the import");
    await openGame(page, "hangman/");
    await button(await openModes(page, "New game"), "Start").click();
    await expect(modes).toBeHidden();
    await expect(clue ? shown(page, clue) : button(page, "Clue")).toBeVisible();
  }
});

test("Start waits for words that are still being read", async ({ page }) => {
  await openGame(page, "./");
  const modes = await openModes(page, "New game");
  await button(modes, "Type or paste").click();
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/*.js", (route) => held.then(() => route.fallback()));
  await modes.getByLabel("Your words").fill("perky");
  await expect(button(modes, "Start")).toBeDisabled();
  release();
  await button(modes, "Start").click();
  await expect(modes).toHaveCount(0);
  await enter(page, "perky");
  await expect(result(page)).toContainText("You won");
});
