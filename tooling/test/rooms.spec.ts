import { readFileSync } from "node:fs";
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  expect,
  type Page,
  test,
} from "@playwright/test";
import { RoomController, type RoomPlatform } from "@wordie/play/rooms";
import { type ServerProcess, spawnServer } from "../../apps/server/test/support/process.ts";
import { QUIET_FLAGS } from "../../apps/web/test/support/browser.ts";
import { expectAccessible } from "../../apps/web/test/support/fixtures.ts";
import { enter, openGame, result } from "../../apps/web/test/support/game.ts";
import {
  button,
  chosen,
  expectMarks,
  problem,
  shown,
  tapKeys,
  title,
} from "../../apps/web/test/support/screen.ts";
import { builtSite } from "./support/checkout.ts";
import { openTerminal } from "./support/pty.ts";

/** A reserved name. Unlike loopback, a browser treats it as any other plain-HTTP origin. */
const CLASSROOM = "classroom.test";
const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

// One server and one browser for the file.
test.describe.configure({ mode: "default" });

let server: ServerProcess;
let browser: Browser;
let terminal: ReturnType<typeof openTerminal> | undefined;
let thrown: Error[] = [];

test.beforeAll(async () => {
  server = await spawnServer({ WORDIE_SITE: await builtSite() });
  const args = [
    ...QUIET_FLAGS,
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${CLASSROOM} 127.0.0.1`,
  ];
  browser = await chromium.launch({ executablePath: process.env.WORDIE_BROWSER, args });
});
test.afterEach(async () => {
  terminal?.close();
  await Promise.all(browser.contexts().map((context) => context.close()));
  const errors = thrown;
  thrown = [];
  expect(errors).toEqual([]);
});
test.afterAll(() => Promise.all([browser?.close(), server?.close()]));

async function device(options: BrowserContextOptions = PHONE): Promise<Page> {
  const context = await browser.newContext({
    ...options,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  context.on("weberror", (error) => thrown.push(error.error()));
  return context.newPage();
}

const linkTo = (code: string) => `${server.url}room/?code=${code}`;
const plain = (url: string) => url.replace("127.0.0.1", CLASSROOM);
const dialog = (page: Page) => page.getByRole("dialog").last();
const podium = (page: Page) => page.getByRole("region", { name: "Podium" });
const rivals = (page: Page) => page.getByRole("region", { name: "The others’ progress" });
const log = (page: Page) => page.getByRole("log");

/** Pressed by its key, since the site drops a tap that lands just where the last one did. */
const press = (page: Page, name: string | RegExp) => button(page, name).last().press("Enter");

async function giveName(page: Page, name: string): Promise<void> {
  await expect(title(page)).toContainText("invites you");
  await page.getByRole("textbox").fill(name);
  await page.keyboard.press("Enter");
}

async function join(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link);
  await giveName(page, name);
  await expect(button(page, "Players")).toBeVisible();
}

/** Gives the code of the room. `choose` fills in the options. */
async function open(page: Page, name: string, choose?: () => Promise<void>): Promise<string> {
  await page.goto(`${server.url}room/`);
  await page.getByLabel("Your name").fill(name);
  if (choose) await page.getByText("Options", { exact: true }).click().then(choose);
  await press(page, "Open");
  await page.waitForURL(/code=/);
  return new URL(page.url()).searchParams.get("code") as string;
}

const GAMES = [
  { game: "Wordie", secret: "perky", miss: "crane", marks: "BYBBY" },
  { game: "Durdle", secret: "planet", miss: "garden", marks: "BYBBGY" },
  { game: "Hangman", secret: "noon", miss: "z", marks: "B" },
];

for (const { game, secret, miss, marks } of GAMES) {
  const isHangman = game === "Hangman";
  const winning = isHangman ? [...new Set(secret)] : [secret];
  const keysOf = (guess: string) => (isHangman ? guess : `${guess}\r`);
  const tap = (page: Page, guess: string) =>
    tapKeys(page, ...guess, ...(isHangman ? [] : ["Enter"]));

  test(`${game}: a terminal hosts two phones, and they race to the podium`, async () => {
    const args = ["host", game.toLowerCase(), "--as", "Tess", "--word", secret];
    const tess = openTerminal(test.info().outputPath(), [...args, "--server", server.url]);
    terminal = tess;
    const [ana, ben] = await Promise.all([device(), device()]);
    const [, code = ""] = await tess.sees(/code=(\w{6})/);
    await join(ana, linkTo(code), "Ana");
    await join(ben, plain(linkTo(code)), "Ben");
    expect(await ben.evaluate(() => isSecureContext)).toBe(false);
    await tess.sees(/Ben has joined/);
    tess.type("\r");
    await tess.sees(/Round 1 of 1/);

    await tap(ana, miss);
    await expect(rivals(ben).locator("[data-rival-marks]")).toHaveAttribute(
      "data-rival-marks",
      marks,
    );
    await expect(rivals(ben).locator("[data-rival-marks]")).toHaveText("");
    for (const guess of winning) await tap(ben, guess);
    await expect(shown(ben, "You found it! Waiting for 2 more.")).toBeVisible();
    for (const guess of winning) await tap(ana, guess);
    await expect(shown(ana, "Waiting for 1 more.")).toBeVisible();
    tess.type([miss, ...winning].map(keysOf).join(""));

    await tess.sees(/Ben wins!/);
    for (const phone of [ana, ben]) {
      const places = [/Ben\s*1 3 points/, /Ana\s*2 2 points/, /Tess\s*3 1 point/];
      await expect(podium(phone).getByRole("listitem")).toHaveText(places);
    }
    const games = ben.getByRole("region", { name: "Everyone’s guesses" });
    await expect(games.getByRole("listitem").nth(1)).toContainText(miss.toUpperCase().charAt(0));
  });

  test(`${game}: a phone hosts a phone and a terminal, and they win together`, async () => {
    const [ana, ben] = await Promise.all([device(), device()]);
    const code = await open(ana, "Ana", async () => {
      for (const name of [game, "Together", "My word"])
        await ana.getByRole("radio", { name }).press("Space");
      await ana.getByLabel("Secret word").fill(secret);
    });
    const tess = openTerminal(test.info().outputPath(), ["join", linkTo(code), "--as", "Tess"]);
    terminal = tess;
    await join(ben, plain(linkTo(code)), "Ben");
    await expect(ana.getByRole("heading", { name: "3 players" })).toBeVisible();
    await press(ana, "Start");
    await tess.sees(/Round 1 of 1/);

    // Two of three are a majority. The terminal proposes the miss, and the phones the rest.
    const proposal = (page: Page, guess: string) => button(page, `${guess.toUpperCase()}, 1 vote`);
    tess.type(keysOf(miss));
    await proposal(ben, miss).tap();
    for (const guess of winning) {
      await expect(button(ben, /, \d votes?$/)).toHaveCount(0);
      await tap(ben, guess);
      await expect(proposal(ben, guess)).toHaveAttribute("aria-pressed", "true");
      await proposal(ana, guess).press("Enter");
    }
    await tess.sees(/Together you won 1 of 1/);
    for (const phone of [ana, ben]) {
      await expect(podium(phone)).toHaveText("Together you won 1 of 1 round.");
      await expect(phone.locator("[data-marks]").first()).toHaveAttribute("data-marks", marks);
    }
    await press(ana, "Results");
    await expect(dialog(ana).locator("caption")).toHaveText([/^By word/]);
  });
}

test("a lesson on a projector outlives its server, and every screen passes axe", async () => {
  const [teacher, ana, ben] = await Promise.all([
    device(PROJECTOR),
    device(),
    device({ ...PHONE, colorScheme: "dark" }),
  ]);
  await ben.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Storage is blocked", "SecurityError");
      },
    }),
  );
  const FORMULA = "=1+<b>2";
  const code = await open(teacher, "Ms Ito", async () => {
    await teacher.getByLabel("Present on a projector").check();
    await teacher.getByLabel("Rounds").selectOption("2");
    await teacher.getByLabel("Clock").selectOption("600");
    await teacher.getByRole("radio", { name: "My list" }).check();
    await press(teacher, /^Type/);
    await teacher.locator("textarea").fill("perky");
    await expect(shown(teacher, /1 word/).first()).toBeVisible();
    await expectAccessible(teacher);
  });
  await expect(button(teacher, "Start")).toBeDisabled();

  await test.step("a code is typed, and its room says whose it is", async () => {
    await ana.goto(plain(`${server.url}room/`));
    await ana.getByLabel("Room code").fill("222222");
    await press(ana, "Join");
    await expect(problem(ana)).toContainText("No room has that code");
    await ana.getByLabel("Room code").fill(code.toLowerCase());
    await press(ana, "Join");
    await expect(title(ana)).toHaveText("Ms Ito invites you to play Wordie");
    await expectAccessible(ana);
    await giveName(ana, "ms ito");
    await expect(problem(ana)).toContainText("has that name");
    await giveName(ana, "Ana");
    await expect(shown(ana, "Waiting for Ms Ito to start")).toBeVisible();
    await expect(log(teacher)).toContainText("Ana has joined.");
    await Promise.all([ana, teacher].map(expectAccessible));
  });

  await test.step("a latecomer watches, and no letters reach the projector", async () => {
    await press(teacher, "Start");
    await expect(log(ana)).toContainText("Round 1 of 2.");
    await tapKeys(ana, ..."crane", "Enter");
    await join(ben, linkTo(code), FORMULA);
    // With his storage blocked, only the tab knows his seat.
    await ben.reload();
    await expect(shown(ben, "You play from the next")).toBeVisible();
    for (const page of [teacher, ben]) {
      await expect(rivals(page).getByRole("listitem")).toHaveText("Ana1 guess");
    }
    await expect(teacher.getByRole("timer")).toHaveText(/^\d+:\d\d$/);
    await Promise.all([teacher, ana, ben].map(expectAccessible));
  });

  await test.step("a reload resumes the seat, and a guess typed in an outage is played once", async () => {
    await ana.reload();
    await expectMarks(ana, "BYBBY");
    await server.kill();
    await expect(shown(ana, "The connection was lost")).toBeVisible();
    await tapKeys(ana, ..."merry", "Enter");
    await server.restart();
    await expectMarks(ana, "BYBBY", "BGGBG");
    await tapKeys(ana, ..."perky", "Enter");
  });

  await test.step("the reveal has skill, and a review", async () => {
    await expect(shown(ana, /^3\/5.*1\spoint.*skill\s\d+$/).first()).toBeVisible();
    await expect(log(ana)).toContainText("The word was PERKY. Place 1 of 1, with 1 point.");
    await expectAccessible(ana);
    await press(ana, "Review");
    await expect(dialog(ana)).toContainText("Won in 3 guesses");
    await expectAccessible(ana);
  });

  await test.step("the next round closes the review, and the host ends it", async () => {
    await press(teacher, "Next round");
    await expect(title(ana)).toHaveText("Round 2 of 2");
    await enter(ana, "perky");
    await expect(teacher.getByRole("heading", { name: "1 of 2 finished" })).toBeVisible();
    await press(teacher, "End");
    await expectAccessible(teacher);
    await press(teacher, "End the round");
    for (const page of [teacher, ben]) await expect(podium(page)).toContainText("Ana wins!");
    await Promise.all([teacher, ben].map(expectAccessible));
  });

  await test.step("the results keep a name as text", async () => {
    await press(teacher, "Results");
    const rowsOf = (name: RegExp) => teacher.getByRole("table", { name }).locator("tbody tr");
    await expect(rowsOf(/By player/)).toHaveText(["1Ana331", `2${FORMULA}0–X`]);
    await expect(rowsOf(/By word/)).toHaveText(["PERKY1 of 21.0", "PERKY1 of 13.0"]);
    await expectAccessible(teacher);
    const [file] = await Promise.all([
      teacher.waitForEvent("download"),
      press(teacher, "Download CSV"),
    ]);
    expect(readFileSync(await file.path(), "utf8")).toContain(
      `1,Ana,3,2,4,3,1\r\n2,'${FORMULA},0,`,
    );
    await teacher.keyboard.press("Escape");
  });

  await test.step("a rematch keeps the room and its results, and the games are in the history", async () => {
    await press(teacher, "Rematch");
    for (const page of [ana, teacher]) await expect(title(page)).toHaveText("Lobby");
    await press(teacher, "Results");
    await expect(dialog(teacher)).toContainText(FORMULA);
    await ana.goto(plain(`${server.url}stats/`));
    for (const text of ["Won, 3 guesses", "Won, 1 guess"])
      await expect(shown(ana, text)).toHaveCount(1);
  });
});

test("a rematch takes a new word, refused once if need be, and its ballot passes axe", async () => {
  const [ana, ben] = await Promise.all([device(), device()]);
  const code = await open(ana, "Ana", async () => {
    for (const name of ["Hangman", "Together", "My word"])
      await ana.getByRole("radio", { name }).press("Space");
    await ana.getByLabel("Secret word").fill("noon");
  });
  await join(ben, linkTo(code), "Ben");
  await press(ana, "Start");
  await press(ana, "End");
  await press(ana, "End the round");

  await press(ana, "Rematch");
  await ana.getByLabel("Secret word").fill("pl4net");
  await ana.keyboard.press("Enter");
  await expect(dialog(ana).getByRole("alert")).toContainText("pl4net");
  await expect(problem(ana)).toHaveCount(1);
  await ana.getByLabel("Secret word").fill("banana");
  await ana.keyboard.press("Enter");
  await press(ana, "Start");
  await tapKeys(ben, "z");
  await expect(button(ana, "Play it now")).toBeVisible();
  await expectAccessible(ana);
  await press(ana, "End");
  await press(ana, "End the round");
  await expect(ben.getByRole("img", { name: "BANANA" })).toBeVisible();
});

test("a host locks the room, removes a player, hands over and leaves", async () => {
  const [ana, ben] = await Promise.all([device(), device()]);
  const code = await open(ana, "Ana");
  await join(ben, plain(linkTo(code)), "Ben");
  // A second tab of one browser is offered its seat, and may take another.
  const cy = await ben.context().newPage();
  await cy.goto(plain(linkTo(code)));
  await expect(button(cy, "Continue as Ben")).toBeVisible();
  await giveName(cy, "Cy");
  await expect(shown(cy, "You’re in, Cy!")).toBeVisible();
  await ben.reload();
  await expect(shown(ben, "You’re in, Ben!")).toBeVisible();

  // Plain HTTP has no clipboard, so the link is there to select.
  await press(ben, `Room ${code}`);
  await press(ben, "Share the link");
  await expect(ben.getByLabel("Text to copy")).toHaveValue(plain(linkTo(code)));
  await ben.reload();

  await press(ana, "Players");
  await ana.getByLabel("Lock the room").click();
  await expect(ana.getByLabel("Lock the room")).toBeChecked();
  await expectAccessible(ana);
  await press(ana, "Remove: Cy");
  await press(ana, "Remove");
  await expect(problem(cy)).toHaveText("The host has removed you from this room.");
  await cy.goto(plain(linkTo(code)));
  await giveName(cy, "Cyril");
  await expect(problem(cy)).toContainText("This room is locked");

  await press(ana, "Make host: Ben");
  await press(ana, "Make host");
  await expect(button(ben, "Start")).toBeVisible();
  await expect(ana.getByLabel("Lock the room")).toBeHidden();
  await press(ana, "Leave the room");
  await press(ana, "Leave the room");
  await expect(title(ana)).toHaveText("Play with friends");
  await expect(ben.getByRole("heading", { name: "1 player" })).toBeVisible();
});

test("a crowd that joins is summed up for a screen reader, and all of it fits the projector", async () => {
  const teacher = await device(PROJECTOR);
  const code = await open(teacher, "Ms Ito", () =>
    teacher.getByLabel("Present on a projector").check(),
  );
  // Pupils who never finish a game need no store, words or coach.
  const seats = { list: () => [], save() {}, forget() {} };
  const platform = { seats, clock: () => new Date() } as unknown as RoomPlatform;
  const pupils = Array.from({ length: 30 }, () => new RoomController(platform));
  try {
    await Promise.all(
      pupils.map((pupil, i) => pupil.join({ server: server.url, code, name: `Pupil ${i}` })),
    );
    await expect(teacher.getByRole("heading", { name: "30 players" })).toBeVisible();
    await expect(log(teacher)).toContainText(/\d+ players/);
    await press(teacher, "Start");
    const cards = rivals(teacher).getByRole("listitem");
    await expect(cards).toHaveCount(30);
    await expect(cards.last()).toBeInViewport({ ratio: 0.99 });
  } finally {
    await Promise.all(pupils.map((pupil) => pupil.close()));
  }
});

test("playing alone loads nothing of rooms, and makes no connection", async () => {
  const page = await device();
  const asked: string[] = [];
  const bodies: Promise<string>[] = [];
  page.on("websocket", (socket) => asked.push(socket.url()));
  page.on("request", (request) => asked.push(request.url()));
  page.on("response", (response) => bodies.push(response.text().catch(() => "")));
  /** Of the socket's library, the protocol, the controller, both areas of messages, and the styles. */
  const SIGNS = [
    "upgradeError",
    "count-votes",
    "wordie:seat:",
    "No room has that code",
    "invites you",
    "_podium",
  ];
  async function signs(): Promise<string[]> {
    const loaded = (await Promise.all(bodies)).join();
    return SIGNS.filter((sign) => loaded.includes(sign));
  }

  await openGame(page, server.url + chosen("wordie", { word: "perky" }));
  await enter(page, "crane", "perky");
  await expect(result(page)).toContainText("You won");
  await press(page, "Modes");
  await expect(page.getByRole("radio", { name: "Daily" })).toBeVisible();
  expect(asked.filter((url) => /\/(api|room)\b/.test(url))).toEqual([]);
  expect(await signs()).toEqual([]);

  // A room does show every sign, so none of them has gone stale.
  await open(page, "Ana");
  expect(asked).toContainEqual(expect.stringMatching(/^ws:.*\/api\//));
  expect(await signs()).toEqual(SIGNS);
});
