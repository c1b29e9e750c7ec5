import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { drawBoard, rowsOf } from "@wordie/readers/drawing";
import { buildSync } from "esbuild";
import { globSync } from "tinyglobby";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../../apps/web/test/support/browser.ts";
import { serve } from "../../apps/web/test/support/serve.ts";
import { ROOT } from "./support/checkout.ts";
import { freePort } from "./support/free-port.ts";
import { install, LIBRARIES, node, STRICT, TSC } from "./support/install.ts";
import { runWordie } from "./support/terminal.ts";

const scratch = mkdtempSync(join(tmpdir(), "wordie-examples-"));
const project = join(scratch, "project");
const read = (...path) => readFileSync(join(project, ...path), "utf8");
afterAll(() => rmSync(scratch, { recursive: true }));

const WORDS = "crane moist jumpy perky";
const SHARED = "Wordle 1,482 4/6\n\n⬛🟨⬛⬛🟨\n⬛⬛⬛⬛⬛\n⬛⬛⬛🟨🟩\n🟩🟩🟩🟩🟩";
const SCREENSHOT = drawBoard(rowsOf("perky", WORDS), {
  theme: "dark",
  font: "roboto",
  tile: 60,
  phone: true,
});

const readmeExample = (name) =>
  /```js\n(.*?)```/s.exec(read("node_modules/@wordie", name, "README.md"))?.[1] ?? "missing";

beforeAll(() => {
  install(project, ...LIBRARIES.map((name) => `packages/${name}`));
  for (const file of ["bot.ts", "page.ts", "index.html"]) {
    cpSync(join(ROOT, "examples", file), join(project, file));
  }
  for (const name of LIBRARIES) writeFileSync(join(project, `${name}.ts`), readmeExample(name));
  const types = ["--typeRoots", join(ROOT, "tooling/node_modules/@types"), "--types", "node"];
  node(project, [TSC, ...STRICT, ...types, ...globSync("*.ts", { cwd: project })]);
});

test.each(["bot.ts", "page.ts"])("%s has under 40 lines", (file) => {
  expect(read(file).trimEnd().split("\n").length).toBeLessThan(40);
});

test.each([
  ["core", /guess: 'swarm', marks: 'GGGGG'/],
  ["messages", /^de\n$/],
  ["play", /words still fit.*Wordie 2\/5 \(1 hint\).*Won in 3 guesses/s],
  ["readers", /Won in 4 guesses/],
])("the example of %s's README runs", (name, output) => {
  writeFileSync(join(project, "screenshot.png"), SCREENSHOT.toBuffer("image/png"));
  expect(node(project, [`${name}.js`])).toMatch(output);
});

describe("the bot", () => {
  let port = 0;
  async function post(body, query = {}) {
    const url = `http://127.0.0.1:${port}/?${new URLSearchParams(query)}`;
    return (await fetch(url, { method: "POST", body })).text();
  }
  beforeAll(async () => {
    port = await freePort();
    const env = { PORT: `${port}`, WORDIE_HOME: scratch, WORDIE_OFFLINE: "1" };
    const bot = spawn(process.execPath, ["bot.js"], {
      cwd: project,
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    await once(bot.stdout, "data");
    return () => bot.kill();
  });

  test("says of a screenshot what the terminal says", async () => {
    const png = SCREENSHOT.toBuffer("image/png");
    const reply = await post(png);
    writeFileSync(join(scratch, "board.png"), png);
    const { stdout } = runWordie(scratch, {
      args: ["review", "--from", "board.png"],
      env: { WORDIE_SITE_URL: "http://127.0.0.1/" },
      now: new Date().toISOString(),
    });
    const [sentences, share] = reply.split(/\n\n(.*)/s);
    const lines = sentences.split("\n").map((line) => line.replace(/^[A-Z]{5}: /, ""));
    expect(lines).toHaveLength(6);
    for (const line of lines) expect(stdout.replace(/\s+/g, " ")).toContain(line);
    expect(share).toMatch(/Won in 4 guesses.*🟩/su);
    expect(stdout).toContain(share);
  });

  test("gives the same grades in German", async () => {
    const [english, german] = [await post(WORDS), await post(WORDS, { language: "de" })];
    expect(german).toMatch(/4 Versuche/);
    expect(german.split("\n").slice(-4)).toEqual(english.split("\n").slice(-4));
  });

  test("asks for the words of a pasted result, and then reviews it as it does a JPEG", async () => {
    expect(await post(SHARED)).toMatch(/^Wordle 1,482.* 4 /);
    const reply = await post(SHARED, { words: WORDS });
    expect(reply).toContain("Won in 4 guesses");
    // A puzzle's number dates the game, and a picture has none.
    const undated = await post(SHARED.replace(/^.*\n/, ""), { words: WORDS });
    expect(undated).toContain("Won in 4 guesses");
    expect(await post(SCREENSHOT.toBuffer("image/jpeg", 90))).toBe(undated);
  });

  test("says what is wrong with a damaged picture", async () => {
    expect(await post(SCREENSHOT.toBuffer("image/png").subarray(0, 500))).toMatch(/damaged/);
  });
});

test("the page is under 200 KB gzipped, and plays a game with hints", async () => {
  const { outputFiles } = buildSync({
    absWorkingDir: project,
    entryPoints: ["page.ts"],
    outdir: "dist",
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  expect(outputFiles).toHaveLength(1);
  const script = outputFiles[0].text;
  expect(script).not.toContain("wordie-language:");
  expect(gzipSync(script).length + gzipSync(read("index.html")).length).toBeLessThan(200_000);
  console.log(`The page is ${gzipSync(script).length} bytes gzipped.`);
  mkdirSync(join(project, "dist"));
  writeFileSync(join(project, "dist", "page.js"), script);

  const [host, browser] = [await serve(project), await launchBrowser()];
  onTestFinished(() => browser.close().then(host.close));
  const page = await browser.newPage();
  const textOf = (id) => expect.poll(() => page.textContent(id), { timeout: 30_000 });
  async function guess(word) {
    await page.fill("#guess", word);
    await page.press("#guess", "Enter");
  }
  await page.goto(`${host.url}?seed=7`);
  await textOf("#message").toContain("Guess");
  await guess("zzzzz");
  await textOf("#message").toContain("ZZZZZ");
  await guess("crane");
  await textOf("#board").toBe("CRANE ⬛🟨🟩⬛⬛");
  await page.click("#hint");
  await textOf("#message").toMatch(/\d words still fit/);
  await guess("swarm");
  await textOf("#share").toBe("Wordie 2/5 (1 hint)\n\n⬛🟨🟩⬛⬛\n🟩🟩🟩🟩🟩");
});
