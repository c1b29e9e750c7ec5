import sharp from "sharp";
import { expect, test } from "./support/fixtures.ts";

test("a link to any page has a title, a description and a picture for a chat @quick", async ({
  page,
}) => {
  const tag = (name: string) => page.locator(`meta[property="og:${name}"]`);
  for (const [route, title] of Object.entries({
    "./": /^Wordie/,
    "durdle/": /^Durdle/,
    "solve/": /^Solver/,
  })) {
    await page.goto(route);
    await expect(tag("title")).toHaveAttribute("content", title);
    await expect(tag("description")).toHaveAttribute("content", /\w+ \w+/);
  }
  const picture = await page.request.get(`${await tag("image").getAttribute("content")}`);
  expect(await sharp(await picture.body()).metadata()).toMatchObject({ width: 1200, height: 630 });
});

test("the libraries that the site ships have their notices", async ({ request }) => {
  const notice = await (await request.get("NOTICE.txt")).text();
  for (const name of ["react", "react-dom", "next", "idb", "workbox-precaching", "valibot"]) {
    expect(notice).toMatch(RegExp(`^## ${name}\\n[^#]*Copyright`, "m"));
  }
});

test("the server answers a wrong address with the site's own page", async ({ request }) => {
  const response = await request.get("nowhere/");
  expect(response.status()).toBe(404);
  expect(await response.text()).toContain("<h1>No such page</h1>");
});

test("iOS is told not to enlarge text, in the only spelling that it knows", async ({ page }) => {
  await page.goto("./");
  const sheets = await page.evaluate(() =>
    Promise.all(
      Array.from(document.styleSheets, async ({ href }) => href && (await fetch(href)).text()),
    ),
  );
  expect(sheets.join()).toContain("-webkit-text-size-adjust:100%");
});

test.describe("the installed site", () => {
  test.use({ serviceWorkers: "allow" });

  test("opens an address with a doubled slash, online and offline", async ({ page, baseURL }) => {
    for (const offline of [false, true]) {
      await page.context().setOffline(offline);
      await page.goto(`${baseURL}/coach/?a=1#b`);
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Coach");
      await expect(page).toHaveURL(`${baseURL}coach/?a=1#b`);
    }
  });

  test("says that a share failed when its form comes empty", async ({ page }) => {
    await page.goto("coach/");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await page.evaluate(() => {
      const form = document.createElement("form");
      Object.assign(form, { method: "post", enctype: "multipart/form-data" });
      form.innerHTML = '<input name="title"><input name="text"><input name="file" type="file">';
      document.body.appendChild(form).submit();
    });
    await expect(page.getByRole("main").getByRole("alert")).toContainText("did not arrive");
  });
});

test("no page preloads styles that it does not use", async ({ page }) => {
  const pages = "coach friends group league openers practice review room scores solve stats sync";
  for (const path of ["./", ...pages.split(" ").map((name) => `${name}/`)]) {
    const html = await (await page.request.get(path)).text();
    const named = (pattern: RegExp) => Array.from(html.matchAll(pattern), ([, file]) => file);
    const used = named(/<link rel="stylesheet" href="([^"]+)"/g);
    expect(new Set(named(/(\/_next\/static\/[^"\\]+\.css)/g)), path).toEqual(new Set(used));
  }
});
