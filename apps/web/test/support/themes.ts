import type { Page } from "@playwright/test";
import { expectAccessible } from "./fixtures.ts";

/** Runs axe on the page as it stands, in light and dark, each with and without high contrast. */
export async function expectAccessibleInEveryTheme(page: Page): Promise<void> {
  for (const theme of ["light", "dark"]) {
    for (const highContrast of [false, true]) {
      await page.evaluate((look) => void Object.assign(document.documentElement.dataset, look), {
        theme,
        highContrast,
      });
      await expectAccessible(page);
    }
  }
}
