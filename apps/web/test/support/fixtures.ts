import { createRequire } from "node:module";
import { test as base, expect, type Page } from "@playwright/test";
import type axe from "axe-core";
import { QUIET_FLAGS } from "./browser.ts";

export { expect };

interface Fixtures {
  /** Console errors that a test causes on purpose: `test.use({ expectedErrors: /404/ })`. */
  expectedErrors: RegExp | undefined;
  goodManners: undefined;
}

/** Fails any test whose pages log an error or a warning, throw, or ask another origin. */
export const test = base.extend<Fixtures>({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, executablePath: process.env.WORDIE_BROWSER, args: QUIET_FLAGS }),
    { scope: "worker" },
  ],
  baseURL: ({ baseURL }, use) => use(baseURL ?? process.env.WORDIE_TEST_URL),
  expectedErrors: [undefined, { option: true }],
  goodManners: [
    async ({ context, expectedErrors }, use) => {
      const complaints: string[] = [];
      const origins = new Set<string>();
      context.on("console", (message) => {
        if (!["error", "warning"].includes(message.type())) return;
        complaints.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (thrown) =>
        complaints.push(thrown.error().stack || `${thrown.error()}`),
      );
      context.on("request", (request) => {
        if (/^https?:/.test(request.url())) origins.add(new URL(request.url()).origin);
      });
      await use(undefined);
      const ours = complaints.filter((text) => !text.includes("blocked by Playwright"));
      expect(ours.filter((text) => !expectedErrors?.test(text))).toEqual([]);
      expect(origins.size, `Requests went to ${[...origins]}`).toBeLessThanOrEqual(1);
    },
    { auto: true },
  ],
});

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Runs every rule of axe on the page as it stands, once its finite animations have ended. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.addScriptTag({ path: AXE });
  const violations = await page.evaluate(async () => {
    const finite = document
      .getAnimations()
      .filter(({ effect }) => Number.isFinite(effect?.getComputedTiming().endTime));
    await Promise.allSettled(finite.map(({ finished }) => finished));
    const { run } = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
  });
  expect(violations).toEqual([]);
}
