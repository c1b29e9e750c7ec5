import type { Locator, Page } from "@playwright/test";
import { score } from "@wordie/core";
import { solve } from "@wordie/core/coach";
import { loadCommon } from "@wordie/words";
import { expect, expectAccessible, test } from "./support/fixtures.ts";

const COMMON = await loadCommon(5);
const answers = COMMON.filter((_, i) => i % 15 === 0);
const guesses = COMMON.filter((_, i) => i % 5 === 0);
const PUZZLE = {
  rule: "wordle",
  length: 5,
  turns: 6,
  hard: false,
  strict: false,
  rows: [],
} as const;

const leaders = (page: Page) => page.getByRole("region", { name: "The best openers" });
const figure = (page: Page) => page.locator("[data-figure]");

async function rate(page: Page, text: string) {
  await page.getByRole("textbox").fill(text);
  await page.getByRole("textbox").press("Enter");
}

async function useOwnLists(page: Page) {
  await page.getByText("Options", { exact: true }).click();
  for (const [list, words] of Object.entries({ secrets: answers, guesses })) {
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: `Use your own ${list}` }).click();
    const buffer = Buffer.from(words.join("\n"));
    await (await chooser).setFiles({ name: "mine.txt", mimeType: "text/plain", buffer });
    await expect(page.getByText(`${words.length} words loaded`)).toBeVisible();
  }
}

/** Taps the commonest reply until the plan ends, holding each step to the words that fit. */
async function followPlan(plan: Locator, words: readonly string[]): Promise<string[]> {
  const step = plan.getByText(new RegExp(`^With ${words.length} words? left, play`));
  const guess = (await step.innerText()).slice(-6, -1).toLowerCase();
  const reply = plan.getByRole("list", { name: "Replies" }).getByRole("button").first();
  if ((await reply.count()) === 0) return [guess];
  const marks = await reply.getByRole("img").getAttribute("data-marks");
  await reply.click();
  const left = words.filter((word) => score(guess, word) === marks);
  return [guess, ...(await followPlan(plan, left))];
}

test("a player's own lists are ranked and proven on every core, as the library proves them", async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }),
  );
  await page.goto("coach/");
  await page.getByRole("link", { name: /Openers/ }).click();
  await useOwnLists(page);
  await expect(leaders(page)).toContainText(`Over ${answers.length} possible secrets, all equally`);
  await expect(leaders(page)).toContainText("These are the best found");
  let started = 0;
  page.on("worker", () => started++);
  await page.getByRole("button", { name: "Prove" }).click();
  await expect(leaders(page)).toContainText("Proven: no other word belongs");
  expect([started, await page.evaluate(() => crossOriginIsolated)]).toEqual([3, false]);

  const best = solve(PUZZLE, { answers, guesses }, { milliseconds: Infinity });
  const cells = ["1", best.guess.toUpperCase(), `${best.expected?.toFixed(4)}`, "exact"];
  const rows = leaders(page).locator("tbody tr");
  await expect(rows.first().locator("> *")).toHaveText(cells);
  await expect(rows).toHaveCount(10);

  await rows.nth(2).getByRole("button").click();
  await expect(page.getByText("It comes 3rd.")).toBeVisible();

  await rate(page, "Fuzzy queue");
  await expect(page.getByRole("region", { name: "FUZZY, QUEUE" })).toContainText(
    /With perfect play .*It comes roughly .* more guesses a game than .*Worst traps/,
  );
  const plan = page.getByRole("region", { name: "The whole plan" });
  expect((await followPlan(plan, answers)).slice(0, 2)).toEqual(["fuzzy", "queue"]);
  await expectAccessible(page);

  await rate(page, "crane,xx");
  await expect(page.getByRole("main").getByRole("alert")).toContainText('not "xx"');
});

test("the ranking names the opener of /solve, and keeps what it has when stopped", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("solve/?odds=even");
  const advice = await page.getByText(/The best found guess is/).innerText();
  await page.goto("openers/?odds=even");
  await expect(leaders(page)).toContainText(`The coach opens with ${/[A-Z]{5}/.exec(advice)}`);
  await expect(leaders(page)).toContainText("exact");
  await leaders(page).getByRole("button", { name: "Stop" }).click();
  await expect(leaders(page).getByRole("button", { name: "Prove" })).toBeVisible();
  await rate(page, "adieu");
  await expect(figure(page)).toContainText(/it takes 3\.\d{4} guesses/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  // With no worker, all that the page can know is what it kept.
  const kept = await leaders(page).locator("tbody").innerText();
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.a[0].input.kind === "opener") postMessage.call(this, message);
    };
  });
  await page.reload();
  await expect(leaders(page).locator("tbody")).toHaveText(kept, { useInnerText: true });
});

test("after any rows, /solve opens the whole plan behind its advice", async ({ page }) => {
  await page.goto("solve/?odds=even");
  await rate(page, "crane:BYBBG");
  await expect(page.locator("main [role=status][data-stale=false]")).toContainText(/still fit/);
  const words = COMMON.filter((word) => score("crane", word) === "BYBBG");
  const advice = await page.getByText(/The best \w+ guess is/).innerText();
  await page.getByRole("button", { name: "Explore the whole plan" }).click();
  const plan = page.getByRole("dialog");
  const played = await followPlan(plan, words);
  expect(advice).toContain(played[0]?.toUpperCase());
  expect(played.length).toBeGreaterThan(1);
  await expectAccessible(page);
  await plan.getByRole("button", { name: "Back" }).click();
  await expect(plan).toContainText(`play ${played.at(-2)?.toUpperCase()}.`);
});

test("an opener that is no word gets a warning, and the nearest word", async ({ page }) => {
  await page.goto("openers/");
  await rate(page, "crnae");
  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    /CRNAE is not in the dictionary.*Did you mean CRANE/,
  );
});
