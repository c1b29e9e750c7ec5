import { join } from "node:path";
import { type ElementHandle, launch } from "puppeteer-core";
import type { BrowserLaunch, Driver } from "./driver.ts";
import { FIREFOX } from "./installed.ts";

/** What Puppeteer's profile leaves on, and would have Firefox call home. */
const QUIET = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

export async function launchFirefox({ home, proxyPort }: BrowserLaunch): Promise<Driver> {
  const browser = await launch({
    browser: "firefox",
    executablePath: FIREFOX,
    userDataDir: join(home, "profile"),
    // Without the variable, a released Firefox ignores the profile's empty settings server.
    env: { PATH: process.env.PATH, HOME: home, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: {
      ...QUIET,
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxyPort,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxyPort,
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
    },
  });
  const page = await browser.newPage();
  return {
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (expression) => page.evaluate(expression),
    type: (text) => page.keyboard.type(text),
    async paste() {
      const modifier = process.platform === "darwin" ? "Meta" : "Control";
      await page.keyboard.down(modifier);
      await page.keyboard.press("v");
      await page.keyboard.up(modifier);
    },
    click: (xpath) => page.click(`xpath/${xpath}`),
    async choose(file) {
      const input = (await page.$("input[type=file]")) as ElementHandle<HTMLInputElement>;
      await input.uploadFile(file);
    },
    close: () => browser.close(),
  };
}
