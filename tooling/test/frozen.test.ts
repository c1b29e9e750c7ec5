import { createHash } from "node:crypto";
import { deal, GAMES, setUp } from "@wordie/core";
import * as words from "@wordie/words";
import { expect, test } from "vitest";

// Core's dealing on the real lists. Players compare these words, so they may never change.

async function secretsOf(game, options) {
  const setup = setUp(game, options, "2100-01-01");
  return (await deal(setup, { shelf: words, now: new Date() })).secrets.join();
}

test("each game's dailies are the same in every release, and differ from the others'", async () => {
  const days = Array.from({ length: 3000 }, (_, i) => new Date(Date.UTC(2026, 0, 1 + i)));
  const lines = [];
  for (const day of days) {
    const daily = day.toISOString().slice(0, 10);
    const three = await Promise.all(GAMES.map((game) => secretsOf(game, { daily })));
    expect(new Set(three).size).toBe(3);
    lines.push(three.join(" "));
  }
  expect(lines.slice(0, 3)).toMatchInlineSnapshot(`
    [
      "pitch heard central",
      "bless which laundry",
      "wrote fresh accomplice",
    ]
  `);
  expect(createHash("sha256").update(lines.join("\n")).digest("hex")).toMatchInlineSnapshot(
    `"d8278369bffe243275e3d49dc91c5b1fecbf1760536f13a958afec38a4e71983"`,
  );
});

test("a seed deals the same words in every release", async () => {
  expect([
    await secretsOf("wordie", { seed: "7" }),
    await secretsOf("wordie", { seed: "7", length: 6 }),
    await secretsOf("durdle", { seed: "Friday club", boards: 4 }),
    await secretsOf("wordie", { seed: "☕", length: 11 }),
    await secretsOf("hangman", { seed: "7" }),
  ]).toMatchInlineSnapshot(`
    [
      "swarm",
      "shekel",
      "wimpy,annoy,shire,yummy",
      "unwillingly",
      "telemetry",
    ]
  `);
});

test("so does a seed of any length, theme or level", async () => {
  const themes = ["animals", "food", "nature", "body", "home", "clothes", "travel"];
  const games = [
    ...[4, 5, 6, 7, 8, 9, 10, 11].map((length) => ["wordie", { length }]),
    ...[undefined, ...themes].flatMap((theme) =>
      [false, true].map((easy) => ["hangman", { theme, easy }]),
    ),
  ];
  const secrets = [];
  for (const [game, options] of games) {
    for (let seed = 0; seed < 20; seed++) {
      secrets.push(await secretsOf(game, { ...options, seed: `${seed}` }));
    }
  }
  expect(createHash("sha256").update(secrets.join()).digest("hex").slice(0, 16)).toBe(
    "e28e2a631057f7e0",
  );
});
