import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { drawBoard, rowsOf, turnedJpeg } from "@wordie/readers/drawing";
import { expect, test } from "./support/fixtures.ts";
import { enter, markedRows, openGame } from "./support/game.ts";
import { button, chosen, problem } from "./support/screen.ts";
import { expectAccessibleInEveryTheme } from "./support/themes.ts";

const PASTES = new URL("../node_modules/@wordie/readers/test/fixtures/pastes/", import.meta.url);
const pasted = (name: string) => readFileSync(new URL(`${name}.txt`, PASTES), "utf8");
const WORDS = "crane moist berry perky";

function picture(guesses: string, look = {}): Buffer {
  const rows = guesses ? rowsOf("perky", guesses) : [];
  const phone = { theme: "dark", font: "franklin", tile: 60, phone: true };
  return drawBoard(rows, { ...phone, ...look }).toBuffer("image/png");
}

const verdict = (page: Page) => page.getByRole("region", { name: "The verdict" });
const rowsRead = (page: Page) => page.getByRole("group", { name: /^Row \d/ });
const hint = (page: Page) => page.getByRole("region", { name: "Hint" });
const fitting = (page: Page) => page.getByRole("region", { name: /fits?$/ });

async function choose(page: Page, buffer: Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a screenshot").click();
  await (await chooser).setFiles({ name: "board.jpg", mimeType: "image/jpeg", buffer });
}

async function give(page: Page, way: "paste" | "drop", given: string | Buffer) {
  await button(page, "Choose a screenshot").evaluate(
    (target, [way, given]) => {
      const data = new DataTransfer();
      if (typeof given === "string") data.setData("text/plain", given);
      else data.items.add(new File([new Uint8Array(given)], "board"));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      target.dispatchEvent(new (way === "paste" ? ClipboardEvent : DragEvent)(way, init));
    },
    [way, typeof given === "string" ? given : [...given]] as const,
  );
}

async function type(page: Page, label: string, text: string) {
  await page.getByRole("textbox", { name: label }).fill(text);
  await page.keyboard.press("Enter");
}

test.use({ viewport: { width: 320, height: 568 } });

test("the morning habit: Coach, a screenshot, the lesson, and the game is kept", async ({
  page,
}) => {
  await page.goto("coach/", { waitUntil: "networkidle" });
  await choose(page, picture(""));
  await expect(problem(page)).toContainText("No board was found in this picture");
  await expectAccessibleInEveryTheme(page);
  await choose(page, picture(WORDS));
  await expect(verdict(page).getByText("Won in 4")).toBeInViewport();
  await expect(rowsRead(page)).toHaveCount(4);
  expect(page.url()).toMatch(/\/review\/$/);
  await page.getByLabel("Played on").fill("2026-02-03");
  await button(page, "Keep this game").click();
  await expect(page.getByRole("main")).toContainText("Kept as played elsewhere on 2026-02-03");
  await expectAccessibleInEveryTheme(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("a doubtful tile holds the review until it is looked at, and any tile can be mended", async ({
  page,
}) => {
  await page.goto("review/");
  await give(page, "drop", picture("vixen perky", { notice: "genius" }));
  await expect(page.getByRole("main")).toContainText("One tile was hard to read");
  await expect(verdict(page)).toBeHidden();
  await expectAccessibleInEveryTheme(page);
  await button(page, "X, 3rd letter: absent, doubtful").click();
  await page.getByRole("combobox", { name: "Letter" }).selectOption("M");
  await expectAccessibleInEveryTheme(page);
  await button(page, "Done").click();
  await expect(verdict(page)).toContainText(/Won in 2.*VIMEN/);
  await button(page, "V, 1st letter: absent").click();
  await page.getByRole("radio", { name: "right place" }).check();
  await button(page, "Done").click();
  await expect(problem(page)).toContainText("VIMEN would show BBBYB, not GBBYB");
});

test("strange colours are refused, and words of another language are asked about", async ({
  page,
}) => {
  const look = { theme: "dark", font: "franklin", tile: 60 };
  await page.goto("review/", { waitUntil: "networkidle" });
  await give(page, "drop", picture(WORDS, { theme: "coloured letters" }));
  await expect(problem(page)).toContainText("Wordie does not know what this board's colours mean");
  await give(page, "drop", turnedJpeg(drawBoard(rowsOf("señal", "lunes sueño señal"), look), 6));
  await expect(rowsRead(page)).toHaveText(["LUNES", "SUEÑO", "SEÑAL"]);
  await expect(button(page, "Use Español")).toBeInViewport();
  await expect(verdict(page)).toBeHidden();
  await expectAccessibleInEveryTheme(page);
  await button(page, "Use Español").click();
  await expect(verdict(page)).toContainText("Won in 3");
  await give(page, "paste", WORDS);
  await button(page, "Keep Español").click();
  await expect(problem(page)).toContainText("not in the dictionary");

  await page.goto("solve/", { waitUntil: "networkidle" });
  await give(page, "drop", drawBoard(rowsOf("señal", "lunes sueño"), look).toBuffer("image/png"));
  await button(page, "Use Español").click();
  await expect(fitting(page)).toContainText("señal");
});

test("Wordie's own board, unfinished, gets a hint in every theme", async ({ page, context }) => {
  await openGame(page, chosen("wordie", { word: "perky" }));
  await enter(page, "crane", "moist", "berry");
  await expect(markedRows(page)).toHaveCount(3);
  await page.keyboard.type("jer");
  const coach = await context.newPage();
  for (const theme of ["light", "dark"]) {
    for (const highContrast of [false, true]) {
      const look = { theme, highContrast };
      await page.evaluate((to) => void Object.assign(document.documentElement.dataset, to), look);
      const screenshot = await page.screenshot({ type: "jpeg", animations: "disabled" });
      await coach.goto("coach/", { waitUntil: "networkidle" });
      await give(coach, "paste", screenshot);
      await expect(hint(coach)).toContainText("words still fit");
      expect(await coach.content()).not.toMatch(/perky/i);
      await expect(rowsRead(coach)).toHaveText(["CRANE", "MOIST", "BERRY"]);
    }
  }
  await type(coach, "Next guess", "jerky:BGGGG");
  await expect(rowsRead(coach)).toHaveCount(4);
});

test("each kind of pasted result is reviewed, or asks for its words", async ({ page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("coach/", { waitUntil: "networkidle" });
  await page.evaluate((text) => navigator.clipboard.writeText(text), pasted("nyt-comma"));
  await button(page, "Paste a game").click();
  await expect(page.getByRole("main")).toContainText(/Wordle 1,482, won in 4.*the 4 words/);
  await button(page, "Keep it without the words").click();
  await expect(page.getByRole("main")).toContainText("Kept as played elsewhere on 2025-07-10");
  await expectAccessibleInEveryTheme(page);
  await type(page, "Your guesses", "moist crane berry perky");
  await expect(problem(page)).toContainText("MOIST would show BBBBB, not BYBBY");
  await type(page, "Your guesses", WORDS);
  await button(page, "Keep this game").click();
  await expect(page.getByRole("main")).toContainText("in place of the result for 2025-07-10");
  for (const name of ["grid-then-words", "squares-then-word", "discourse", "scoredle-discord"]) {
    await type(page, "Your guesses", pasted("nyt-dot"));
    await expect(verdict(page)).toBeHidden();
    await give(page, "paste", pasted(name));
    await expect(verdict(page)).toContainText(/Won in 4.*PERKYsolved/);
  }
  await give(page, "paste", pasted("slack"));
  await button(page, "Best next guess").click();
  await expect(rowsRead(page)).toHaveText(["CRANE", "BERRY"]);
  await type(page, "Next guess", pasted("squares-first-bare"));
  await expect(rowsRead(page)).toHaveText(["CRANE", "MOIST", "BERRY"]);
  await expect(fitting(page)).toContainText("perky");
  await type(page, "Next guess", pasted("nyt-dot"));
  await type(page, "The words that you played", WORDS);
  await button(page, "Review this game").click();
  await expect(verdict(page)).toContainText("Won in 4");
});

test("the last game's answer is dropped, and a slip in the last word is queried", async ({
  page,
}) => {
  await page.goto("review/");
  await page.getByLabel("Your guesses").fill("crane moist jerky");
  await type(page, "The answer, if you missed it", "perky");
  await expect(verdict(page)).toContainText("Unfinished");
  await type(page, "Your guesses", "crane sloth nihgt");
  await expect(page.getByLabel("The answer, if you missed it")).toHaveValue("");
  await expect(problem(page)).toContainText("NIHGT is taken as the answer");
  await button(page, "Use NIGHT").click();
  await expect(verdict(page)).toContainText(/Won in 3.*NIGHTsolved/);
});

test.describe("the installed site", () => {
  test.use({ serviceWorkers: "allow" });

  test("takes a shared screenshot or text while offline", async ({ page, context }) => {
    await page.goto("coach/");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const { share_target: target } = await (await page.request.get("manifest.webmanifest")).json();
    await context.setOffline(true);
    const share = (given: string | number[]) =>
      page.evaluate(
        ([{ action, method, enctype, params }, given]) => {
          const form = Object.assign(document.createElement("form"), { action, method, enctype });
          form.addEventListener("formdata", ({ formData }) => {
            if (typeof given === "string") formData.set(params.text, given);
            else formData.set(params.files[0].name, new Blob([new Uint8Array(given)]));
          });
          document.body.appendChild(form).submit();
        },
        [target, given] as const,
      );
    await share([...picture("slate perky")]);
    await expect(verdict(page)).toContainText("Won in 2");
    await share([...picture("crane moist berry")]);
    await expect(hint(page)).toContainText("words still fit");
    expect(await page.content()).not.toMatch(/perky/i);
    await share(pasted("grid-then-words"));
    await expect(verdict(page)).toContainText("Won in 4");
    expect(await page.evaluate(async () => (await caches.keys()).join())).not.toContain("shared");
  });
});
