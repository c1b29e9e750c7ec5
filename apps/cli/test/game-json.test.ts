import { expect, test } from "vitest";
import { newFolder, objectsIn, start, wordie } from "./support/run.ts";

async function events(args: string, guesses: string, launch = {}) {
  const input = guesses.replaceAll(" ", "\n");
  return objectsIn((await wordie([...args.split(" "), "--json"], { ...launch, input })).stdout);
}

test("a game is one object per line, byte for byte", async () => {
  const input = "crane\n\nXXXXX\nperky\n";
  const { stdout, status } = await wordie(["--json", "--word", "perky"], { input });
  expect(stdout.split("\n")).toEqual([
    '{"event":"start","game":"wordie","rule":"wordle","length":5,"turns":5,"boards":1,"hard":false}',
    '{"event":"guess","guess":"crane","marks":["BYBBY"],"turnsLeft":4}',
    '{"event":"refused","guess":"xxxxx","reason":"unknown-word","message":"XXXXX is not in the dictionary"}',
    '{"event":"guess","guess":"perky","marks":["GGGGG"],"turnsLeft":3}',
    '{"event":"end","result":"won","secrets":["perky"],"guesses":2}',
    "",
  ]);
  expect(status).toBe(0);
});

test("each refusal has its reason, and costs nothing", async () => {
  const all = await events("--word cynic --hard", "c4t cat cecum cecum candy cynic");
  const reasons = all.flatMap(({ reason }) => reason ?? []);
  expect(reasons).toEqual(["not-letters", "wrong-length", "repeated", "hard-mode"]);
  expect(all.at(-2).turnsLeft).toBe(3);
});

test("a guess that hard mode accepts, strict mode can refuse", async () => {
  expect((await events("--word perky --hard", "crane drive"))[2].event).toBe("guess");
  expect((await events("--word perky --strict", "crane drive"))[2].reason).toBe("hard-mode");
});

test("a solved board has null marks, and no limit is null", async () => {
  expect(await events("durdle --word perky,abide", "perky speed !")).toMatchObject([
    { game: "durdle", rule: "durdle", turns: null, boards: 2 },
    { marks: ["GGGGG", "BYBBB"], turnsLeft: null },
    { marks: [null, "BBYYY"], turnsLeft: null },
    { event: "end", result: "lost", secrets: ["perky", "abide"], guesses: 2 },
  ]);
});

test("Hangman's guess says hit, shown and hint", async () => {
  expect(await events("hangman --word apple", "p z p !")).toEqual([
    { event: "start", game: "hangman", length: 5, turns: 8, hints: true },
    { event: "guess", guess: "p", hit: true, shown: "_pp__", hint: null, turnsLeft: 8 },
    {
      event: "guess",
      guess: "z",
      hit: false,
      shown: "_pp__",
      hint: expect.stringMatching(/^[^aplez]$/),
      turnsLeft: 7,
    },
    { event: "refused", guess: "p", reason: "repeated", message: expect.any(String) },
    { event: "end", result: "lost", secrets: ["apple"], guesses: 2 },
  ]);
});

test("hints come in steps, and each holds no more than was asked for", async () => {
  const [, , first, second, third, again] = await events("--word perky", "crane ? ? ? ? !");
  expect(Object.keys(first)).toEqual(["event", "step", "candidates", "message"]);
  expect(first.candidates[0]).toBeGreaterThan(1);
  expect(second).not.toHaveProperty("guess");
  expect(third.guess).toContain(second.letter);
  expect(again).toEqual(third);
});

test("input that ends mid-game is an error object, and resuming replays the guesses", async () => {
  const home = newFolder();
  const [, guess, last] = await events("--word perky", "crane", { home });
  expect(last).toMatchObject({ error: { code: "input-ended" } });
  const resumed = await events("--resume", "perky", { home });
  expect(resumed).toMatchObject([{ replayed: 1 }, guess, { turnsLeft: 3 }, { result: "won" }]);
});

test("a game that went on elsewhere starts over from there, without the late move", async () => {
  const home = newFolder();
  const { child, output, done } = start(["--json", "--word", "perky"], { home });
  child.stdin.write("crane\n");
  await expect.poll(() => output.stdout, { timeout: 60_000 }).toContain("crane");
  await events("--resume", "storm", { home });
  child.stdin.end("build\nperky\n");
  const { stdout, stderr } = await done;
  const played = objectsIn(stdout).map(({ event, guess }) => guess ?? event);
  expect(played).toEqual(["start", "crane", "start", "crane", "storm", "perky", "end"]);
  expect(stderr).toContain("another window");
});

test("the program ends with the game, though its input stays open", async () => {
  const { child, done } = start(["--json", "--word", "perky"]);
  child.stdin.write("?\nperky\n");
  expect((await done).status).toBe(0);
});

test("one seed deals one game, and the evil host's replies are true of its last word", async () => {
  const [first, second] = [await events("--seed x", "!"), await events("--seed x", "!")];
  expect(first).toEqual(second);
  const [begun, { marks }, { secrets }] = await events("--evil", "crane !");
  expect(begun).toMatchObject({ evil: true, turns: null });
  expect((await wordie(["score", "crane", secrets[0]])).stdout.trim()).toBe(marks[0]);
});
