import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { spawnServer } from "../../../apps/server/test/support/process.ts";
import { chosen } from "../../../apps/web/test/support/screen.ts";
import { type Host, serve } from "../../../apps/web/test/support/serve.ts";
import { release } from "../releases/releases.ts";
import { builtSite } from "../support/checkout.ts";
import { openTerminal } from "../support/pty.ts";
import { startDeadEnd } from "./dead-end.ts";
import { launchFirefox } from "./firefox.ts";
import { LEFT_OUT, PRESENT } from "./installed.ts";
import { type BrowserPlayer, playerOf } from "./player.ts";
import { launchWebKit } from "./webkit.ts";

const LAUNCHERS = { Firefox: launchFirefox, WebKit: launchWebKit };

if (process.env.WORDIE_EVERY_BROWSER) {
  test("Firefox and WebKit are installed", () => expect(LEFT_OUT).toEqual([]));
}

for (const name of PRESENT) {
  test.describe(`in ${name}`, () => {
    // One visit, as starting a browser costs more than any of its steps.
    test.describe.configure({ mode: "serial" });
    let host: Host;
    let player: BrowserPlayer;
    let proxy: Awaited<ReturnType<typeof startDeadEnd>>;

    test.beforeAll(async () => {
      [host, proxy] = await Promise.all([serve(await builtSite()), startDeadEnd()]);
      const home = test.info().outputPath("home");
      mkdirSync(join(home, "profile"), { recursive: true });
      player = playerOf(await LAUNCHERS[name]({ home, proxyPort: proxy.port }));
    });
    test.afterAll(() => Promise.all([player?.close(), host.close(), proxy.close()]));

    test("a guess is marked", async () => {
      await player.openGame(host.url + chosen("wordie", { word: "perky" }));
      await player.type("crane\n");
      await player.marks().toEqual(["BYBBY"]);
    });

    test("the coach gives a hint, up to a guess", async () => {
      for (const step of [/\d+ words/, /[A-Z]\b/, /\b[A-Z]{5}\b/]) {
        await player.type("?");
        await player.text("[aria-label=Hint]").toMatch(step);
      }
    });

    test("a reload keeps the game and the letters typed, and it can be won", async () => {
      await player.type("pe");
      await player.text("[data-draft]").toMatch(/P\s*E/);
      await player.reload();
      await player.marks().toEqual(["BYBBY"]);
      await player.type("rky\n");
      await player.text("[aria-label=Result]").toContain("You won");
    });

    test("Share copies the squares", async () => {
      await player.press("Share");
      await expect
        .poll(player.pasted)
        .toMatch(/ 2\/5 .*\nWon in 2 of 5 .*\n\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩/);
    });

    test("an import joins the game played here, and is stored", async () => {
      await player.open(`${host.url}stats/`);
      await player.text().toContain("Won, 2 guesses");
      await player.choose(join(release("1").folder, "export.json"));
      await player.text().toContain("Imported 21 games: 21 new");
      await player.open(`${host.url}stats/`);
      await player.text("main dd").toMatch(/^13\b/);
    });

    test("with the host gone, a page not yet seen plays and hints", async () => {
      // Not its state: in WebKit, a page opened during activation says "activating" for good.
      await player.sees("!!navigator.serviceWorker.controller").toBe(true);
      await host.close();
      await player.openGame(host.url + chosen("durdle", { word: "planet" }));
      await player.type("garden\n");
      await player.marks().toEqual(["BYBBGY"]);
      await player.type("?");
      await player.text("[aria-label=Hint]").toMatch(/\d+ words/);
      await player.type("planet\n");
      await player.text("[aria-label=Result]").toContain("You won");
    });

    test("a round in a room is raced against a terminal", async () => {
      const server = await spawnServer({ WORDIE_SITE: await builtSite() });
      const args = ["host", "--as", "Tess", "--word", "perky", "--server", server.url];
      const terminal = openTerminal(test.info().outputPath("terminal"), args);
      try {
        const [, code] = await terminal.sees(/code=(\w{6})/);
        await player.open(`${server.url}room/?code=${code}`);
        await player.text("h1").toBe("Tess invites you to play Wordie");
        await player.click("//main//input");
        await player.type("Ana\n");
        await terminal.sees(/Ana has joined/);
        terminal.type("\r");
        await terminal.sees(/Round 1 of 1/);
        terminal.type("crane\rperky\r");
        const rival = `document.querySelector("[data-rival-marks]")?.dataset.rivalMarks`;
        await player.sees(rival).toBe("BYBBY");
        await player.type("perky\n");
        await player.text("[aria-label=Podium]").toContain("Ana wins!");
        await terminal.sees(/Ana wins!/);
      } finally {
        terminal.close();
        await server.close();
      }
    });

    test("neither the site nor the browser asked for another host", async () => {
      expect(proxy.asked).toEqual([]);
      // A request that is made does reach the proxy. The name is reserved, so it is no real host.
      await player.evaluate(`void fetch("http://other.invalid/").catch(() => {})`);
      await expect.poll(() => proxy.asked).toContain("http://other.invalid/");
    });
  });
}
