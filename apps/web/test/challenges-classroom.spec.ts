import { readFileSync } from "node:fs";
import { readChallenge } from "@wordie/core";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { enter, giveUpGame, openGame, result } from "./support/game.ts";
import { button, shown } from "./support/screen.ts";

test.use({
  reducedMotion: "reduce",
  permissions: ["clipboard-read", "clipboard-write"],
  viewport: { width: 390, height: 844 },
});

const WORDS = `apple river garden pencil winter bread cloud tiger window silver
  forest candle market orange castle button rabbit ladder island bottle`.split(/\s+/);
const clueOf = (i: number) => `<i>Thing</i> number ${i + 1}`;
const SHEET = ["word,clue", ...WORDS.map((word, i) => `${word},${clueOf(i)}`)].join("\r\n");

test("a teacher's sheet is one link, which a pupil plays offline and answers with a score sheet", async ({
  page,
  browser,
}) => {
  test.slow();
  await page.goto("friends/");
  await expectAccessible(page);
  await page.getByRole("link", { name: /^Words for a class/ }).click();
  const modes = page.getByRole("main");
  const file = { name: "Week <b>3.csv", mimeType: "text/csv", buffer: Buffer.from(SHEET) };
  await modes.locator("input[type=file]").setInputFiles(file);
  await expect(button(modes, "Make the link")).toBeInViewport();
  await button(modes, "Make the link").click();
  const link = await modes.getByLabel("Link", { exact: true }).inputValue();
  expect(readChallenge(link).more).toHaveLength(19);
  await button(modes, "QR code").click();
  await expect(modes.getByRole("img", { name: "The QR code of this link" })).toBeVisible();
  await expectAccessible(page);

  const device = await browser.newContext({ serviceWorkers: "allow" });
  const asked: string[] = [];
  device.on("request", (request) => asked.push(request.url() + request.headers().referer));
  const pupil = await device.newPage();
  await pupil.goto(link);
  const welcome = pupil.getByRole("dialog", { name: "You were sent 20 words" });
  await expect(welcome).toContainText("Week <b>3");
  await button(welcome, "Play").click();
  await pupil.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await device.setOffline(true);
  const sheet = pupil.getByRole("dialog", { name: "Score sheet" });
  async function send(name: string): Promise<string> {
    await sheet.getByLabel("Your name").fill(name);
    await button(sheet, "Send it back").click();
    await expect(button(sheet, "Sheet copied")).toBeVisible();
    return pupil.evaluate(() => navigator.clipboard.readText());
  }
  const unfinished: string[] = [];
  for (const [i, word] of WORDS.entries()) {
    if (i === 10) await pupil.goto("about:blank").then(() => openGame(pupil, link));
    else if (i > 0) await button(pupil, "Next word").click();
    await expect(shown(pupil, `Week <b>3: word ${i + 1} of 20`)).toBeVisible();
    await expect(shown(pupil, `Clue: ${clueOf(i)}`)).toBeVisible();
    if (i === 2 || i === 3) {
      await button(pupil, "Hand in").click();
      await expect(sheet.getByRole("rowheader").nth(i)).toHaveText(`${i + 1}`);
      unfinished.push(await send(i === 2 ? "Bo" : "<u>Zoë"));
      await pupil.keyboard.press("Escape");
    }
    await (word === "tiger" ? giveUpGame(pupil) : enter(pupil, word));
    await expect(result(pupil)).toBeAttached();
  }
  const message = await send("<u>Zoë");
  await expectAccessible(pupil);
  expect(message).toMatch(/^Week <b>3\s+<u>Zoë: 19 of 20 found\.\s+1\. 1\/5/);
  expect(asked.join()).not.toContain(link.slice(-20));
  await device.close();

  for (const sent of [...unfinished, message]) {
    await page.goto("about:blank");
    await page.goto(sent.split(/\s/).at(-1) as string);
    await expect(page.getByRole("heading", { name: "Week <b>3" })).toBeVisible();
  }
  await expect(page.getByRole("main")).not.toContainText("TIGER");
  await button(page, "Show the words").click();
  const table = (name: string) => page.getByRole("region", { name });
  await expect(table("By player").getByRole("rowheader")).toHaveText(["<u>Zoë", "Bo"]);
  await expect(table("By word").getByRole("row").nth(1)).toHaveText(/^TIGER0 of 1/);
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await button(page, "Download CSV").click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("\n2,Bo,2,2,1,1,,");

  await button(page, "Forget these sheets").click();
  await button(page.getByRole("dialog"), "Forget these sheets").click();
  await expect(table("By player")).toHaveCount(0);
  expect(await page.evaluate(() => location.hash + localStorage["wordie:sheets"])).toBe(
    '{"codes":[]}',
  );
});
