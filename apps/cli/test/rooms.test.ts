import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { spawnServer } from "../../server/test/support/process.ts";
import { WireClient } from "../../server/test/support/wire.ts";
import { savedIn } from "./support/games.ts";
import { openTerminal } from "./support/pty.ts";
import { newFolder, objectsIn, start, wordie } from "./support/run.ts";
import { COLOURS, rowOf } from "./support/screen.ts";

let server: Awaited<ReturnType<typeof spawnServer>>;
let env: Record<string, string>;
beforeAll(async () => {
  server = await spawnServer();
  env = { WORDIE_SERVER_URL: server.url };
}, 120_000);
afterAll(() => server?.close());

/** A program in a room. `next` gives the events of one kind in turn. */
function asJson(line: string, launch = {}) {
  const { child, output, done } = start([...line.split(" "), "--json"], launch);
  const events = (kind: string) =>
    objectsIn(output.stdout.replace(/[^\n]*$/, "")).filter(({ event }) => event === kind);
  const taken = {};
  function next(kind: string) {
    taken[kind] = (taken[kind] ?? -1) + 1;
    return vi.waitUntil(() => events(kind)[taken[kind]], { timeout: 60_000, interval: 10 });
  }
  return { child, output, done, events, next, type: (text) => child.stdin.write(`${text}\n`) };
}

test("two programs race, and one that is killed takes its seat again", async () => {
  const [home, hostHome] = [newFolder(), newFolder()];
  const ann = asJson(`host --as Ann --word perky --csv out.csv --server ${server.url}`, {
    home: hostHome,
  });
  const { code, link } = await ann.next("room");
  expect(link).toBe(`${server.url}room/?code=${code}`);
  const first = asJson(`join ${link} --as =Bob`, { home });
  expect(await ann.next("room")).toMatchObject({ players: ["Ann", "=Bob"], choseWords: "Ann" });
  first.type("crane\n/start");
  expect(await first.next("refused")).toMatchObject({ guess: "crane", reason: "no-round" });
  expect(await first.next("refused")).toMatchObject({ guess: "/start", reason: "host-only" });
  ann.type("/start\nmoist\nperky");
  expect(await first.next("start")).toMatchObject({ game: "wordie", length: 5, turns: 5 });
  first.type("xxxxx\ncrane");
  expect(await first.next("refused")).toMatchObject({ guess: "xxxxx", reason: "unknown-word" });
  expect(await ann.next("rival")).toEqual({ event: "rival", name: "=Bob", marks: ["BYBBY"] });
  await first.next("rival");
  await first.next("rival");
  expect(first.output.stdout).not.toMatch(/moist|perky/);
  first.child.kill("SIGKILL");

  const bob = asJson(`join ${code.toLowerCase()} --as =Bob`, { home, env });
  expect(await bob.next("start")).toMatchObject({ replayed: 1 });
  expect(await bob.next("guess")).toEqual({
    event: "guess",
    guess: "crane",
    marks: ["BYBBY"],
    turnsLeft: 4,
  });
  bob.type("perky");
  const players = [
    { name: "Ann", rank: 1, points: 2 },
    { name: "=Bob", rank: 2, points: 1 },
  ];
  for (const { status, stdout } of await Promise.all([ann.done, bob.done])) {
    const [end, standings] = objectsIn(stdout).slice(-2);
    expect(end).toMatchObject({ event: "end", result: "won", secrets: ["perky"], guesses: 2 });
    expect([status, standings]).toEqual([0, { event: "standings", players, final: true }]);
  }
  expect(readFileSync(join(hostHome, "out.csv"), "utf8")).toContain("2,'=Bob,1,1,2,2");
  expect(await savedIn(home)).toMatchObject([{ source: { kind: "room" }, secrets: ["perky"] }]);
});

test("a presenter runs Hangman on a list, locks the room and removes a player; a script waits its turn", async () => {
  const home = newFolder();
  writeFileSync(join(home, "words.txt"), "tree\n");
  const ann = asJson("host hangman --as Ann --watch --words words.txt --no-hints", { home, env });
  const { code, players } = await ann.next("room");
  expect(players).toEqual([]);
  const bob = wordie(["join", code, "--as", "Bob"], { env, input: "t\nz\nr\ne\n" });
  const cy = asJson(`join ${code} --as Cy`, { env });
  await ann.next("room");
  await ann.next("room");
  ann.type("/lock\n/remove cy");
  expect(await cy.done).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("removed you"),
  });
  expect((await new WireClient(server.url).enter(code, "Dee")).reason).toBe("locked");
  ann.type("/start");
  expect((await ann.done).status).toBe(0);
  expect(ann.events("rival").map(({ hit }) => hit)).toEqual([true, false, true, true]);
  const { status, stdout } = await bob;
  expect(stdout).toMatch(
    /Good guess: t___.*not in my word: t___.*Congratulations.*T Z R E.*Bob wins!/s,
  );
  expect(status).toBe(0);
});

test("a script plays a shared board alone, and says so if it runs out", async () => {
  const args = "host durdle --as Ann --together --word perky --json".split(" ");
  const [whole, short] = await Promise.all(
    ["/start\nparry\nperky\n", "/start\nparry\n"].map((input) => wordie(args, { env, input })),
  );
  const events = objectsIn(whole.stdout);
  expect(events.filter(({ event }) => event === "guess").map(({ marks }) => marks[0])).toEqual([
    "GBGYG",
    "GGGGG",
  ]);
  expect([whole.status, events.at(-1).final]).toEqual([0, true]);
  expect([short.status, objectsIn(short.stdout).at(-1).error.code]).toEqual([1, "input-ended"]);
});

test.each([
  ["host --as Ann --seed x", 2, /could work the secret out/],
  ["host --as Ann --evil", 2, /cannot be raced/],
  ["host", 2, /--as NAME/],
  ["join ZZZZZZ --as Bob", 1, /No room has that code/],
])("wordie %s is refused", async (line, status, message) => {
  expect(await wordie(line.split(" "), { env })).toMatchObject({
    status,
    stderr: expect.stringMatching(message),
  });
});

test("a host and a guest who gave no name are asked for one", async () => {
  const host = openTerminal(["host"], { env });
  await host.sees("Your name:");
  host.type("Ann\r");
  const [, code] = /code=(\w+)/.exec(await host.sees(/code=\w{6}/));
  const guest = openTerminal(["join", code], { env });
  await guest.sees("Your name:");
  guest.type("Bob\r");
  expect(await host.sees("Bob has joined")).toContain("Ann");
});

async function hostOnScreen(line: string, guests: number) {
  const terminal = openTerminal(line.split(" "), { env });
  const [, code] = /code=(\w+)/.exec(await terminal.sees(/code=\w{6}.*█▀▀▀▀▀█.*start/s));
  const others = Array.from({ length: guests }, () => new WireClient(server.url));
  for (const [i, other] of others.entries()) await other.enter(code, `Guest${i + 1}`);
  await terminal.sees(`Guest${guests} has joined`);
  terminal.type("\r");
  await terminal.sees("Round 1 of 1");
  return { terminal, others };
}

test("on the screen, 30 race to a podium, with a review and a rematch", async () => {
  const { terminal, others } = await hostOnScreen("host --as Ann --word perky", 29);
  await others[28].guess("parry");
  const lines = (await terminal.sees(/Guest29 +1/)).split("\n");
  expect(lines.join().match(/Guest\d+/g)).toHaveLength(29);
  const row = lines.findIndex((text) => text.includes("Guest29"));
  const cellAt = (_, i) =>
    terminal.screen.buffer.active.getLine(row).getCell(lines[row].indexOf("Guest29") + 8 + i);
  const { green, grey } = COLOURS;
  expect(Array.from({ length: 5 }, cellAt).map((cell) => cell.getBgColor())).toEqual([
    green,
    grey,
    green,
    grey,
    green,
  ]);
  terminal.type("crane\rperky\r");
  expect(await terminal.sees("Waiting for 29 more")).not.toContain("PARRY");
  terminal.type("/end\r");
  await terminal.sees(/Ann wins!.*1 · 30 points.*\*Ann +30 +2\/5 +\d+ +\+30 +\d+ +CRANE PERKY/s);
  terminal.type("r");
  await terminal.sees("Won in 2 guesses");
  terminal.type("q/rematch\r");
  await terminal.sees(/30 players.*A rematch/s);
  terminal.type("\x04");
  expect((await terminal.exited).exitCode).toBe(0);
  expect(terminal.history()).toContain("Your seat is kept");
});

test("on the screen, Tab takes up a proposal and Enter votes for it", async () => {
  const { terminal, others } = await hostOnScreen("host --as Ann --word perky --together", 1);
  await others[0].guess("perky");
  await terminal.sees(/PERKY +1 +Guest1/);
  terminal.type("\t\r");
  expect(await terminal.sees("Together you won 1 of 1")).toMatch(rowOf("perky"));
  terminal.type("q");
  expect((await terminal.exited).exitCode).toBe(0);
});

test("a code alone takes a seat again, and a CSV that cannot be written is refused at once", async () => {
  const home = newFolder();
  const host = `host --as Ann --server ${server.url}`;
  const refused = await wordie(`${host} --csv missing/out.csv`.split(" "));
  expect(refused).toMatchObject({ status: 1, stdout: "" });
  expect(refused.stderr).toContain("missing/out.csv");
  const { code } = objectsIn((await wordie(`${host} --json`.split(" "), { home })).stdout)[0];
  expect(await asJson(`join ${code}`, { home }).next("room")).toMatchObject({ players: ["Ann"] });
  expect((await wordie(["join", code, "--as", "Bob"])).stderr).toContain("Give the whole link");
});

test("a room that is started from the plain menu is plain too", async () => {
  const terminal = openTerminal(["menu", "--plain"], { env });
  await terminal.sees("coach, stats or friends");
  terminal.type("friends\r1\rAnn\r");
  await terminal.sees(/wordie host --as Ann --plain.*Here: Ann/s);
  terminal.type("\x03");
  expect((await terminal.exited).exitCode).toBe(130);
});
