import { readChallenge } from "@wordie/core";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { enter, giveUpGame, openGame, result } from "./support/game.ts";
import { button, openModes, shown } from "./support/screen.ts";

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
  await openGame(page, "./");
  const modes = await openModes(page, "Challenge");
  await button(modes, "From a list").click();
  const file = { name: "Week <b>3.csv", mimeType: "text/csv", buffer: Buffer.from(SHEET) };
  await modes.locator("input[type=file]").setInputFiles(file);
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
  await openGame(pupil, link);
  await pupil.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await device.setOffline(true);
  for (const [i, word] of WORDS.entries()) {
    if (i === 10) await pupil.goto("about:blank").then(() => openGame(pupil, link));
    else if (i > 0) await button(pupil, "Next word").click();
    await expect(shown(pupil, `Week <b>3: word ${i + 1} of 20`)).toBeVisible();
    await expect(shown(pupil, `Clue: ${clueOf(i)}`)).toBeVisible();
    await (word === "tiger" ? giveUpGame(pupil) : enter(pupil, word));
    await expect(result(pupil)).toBeAttached();
  }
  const sheet = pupil.getByRole("dialog", { name: "Score sheet" });
  await sheet.getByLabel("Your name").fill("<u>Zoë");
  await expectAccessible(pupil);
  await button(sheet, "Send it back").click();
  await expect(button(sheet, "Sheet copied")).toBeVisible();
  const message = await pupil.evaluate(() => navigator.clipboard.readText());
  expect(message).toMatch(/^Week <b>3\s+<u>Zoë: 19 of 20 found\.\s+1\. 1\/5/);
  expect(asked.join()).not.toContain(link.slice(-20));
  await device.close();

  await page.goto(message.split(/\s/).at(-1) as string);
  await button(page, "Show the words").click();
  await expect(page.getByRole("heading", { name: "Week <b>3" })).toBeVisible();
  await expect(page.getByRole("row", { name: "TIGER X/5" })).toBeVisible();
  await expect(page.getByRole("columnheader")).toHaveText(["Word", "<u>Zoë"]);
  await expectAccessible(page);
});
