// Rooms themselves need the server, and are played in tooling/test/rooms.spec.ts.
import { expect, expectAccessible, test } from "./support/fixtures.ts";

test("on a static host, a room's link says what rooms need @quick", async ({ page }) => {
  await page.goto("room/?code=K7QW4H");
  const panel = page.getByRole("region", { name: "Rooms need a server" });
  await expect(panel).toContainText("HOST=0.0.0.0 pnpm site");
  await expectAccessible(page);
});
