import type { PlaywrightTestConfig } from "@playwright/test";

const SUITE = process.env.npm_lifecycle_event === "test" ? "quick" : "slow";

/** What every run in a browser shares. Its global set-up must call `hostForTests`. */
export const sharedConfig = {
  testDir: "test",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  // Browsers have races of their own. A test that passes only on its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: [["dot"], ["junit", { outputFile: `reports/playwright-${SUITE}.xml` }]],
  // Caching the whole site in every test would only slow it. The offline tests allow it again.
  use: { serviceWorkers: "block", locale: "en-GB" },
} satisfies PlaywrightTestConfig;
