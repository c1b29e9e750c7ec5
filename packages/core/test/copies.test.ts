import fc from "fast-check";
import { expect, test } from "vitest";
import {
  continues,
  giveUp,
  mergeGames,
  readGame,
  statistics,
  summarize,
  viewOf,
  writeChallenge,
} from "../src/index.ts";
import { dealOf, joined } from "../src/records/index.ts";
import { anyScript, lastStage } from "./any-game.ts";
import { dealGame, TODAY } from "./games.ts";

const at = (game, hour) => ({ ...game, playedAt: `2026-03-09T${hour}:00:00.000Z` });
const tally = (...games) => statistics(games.map(summarize), "wordie", TODAY);
const device = fc.array(anyScript, { maxLength: 5 });
const holds = (kept, game) =>
  dealOf(kept.id) === dealOf(game.id) && continues({ ...kept, id: game.id }, game);

test("uniting copies keeps every move, in any order and however often", () =>
  fc.assert(
    fc.asyncProperty(device, device, device, async (...devices) => {
      const [a, b, c] = await Promise.all(devices.map((d) => Promise.all(d.map(lastStage))));
      const all = mergeGames([...a, ...b, ...c]);
      expect(mergeGames([...mergeGames([...c, ...b]), ...mergeGames(a)])).toEqual(all);
      expect(mergeGames([...all, ...b, ...all])).toEqual(all);
      expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
      for (const game of [...a, ...b, ...c])
        expect(all.some((kept) => holds(kept, game))).toBe(true);
      for (const game of all) expect(readGame(game)).toEqual({ ok: true, game });
    }),
    { numRuns: 100 },
  ));

test("a win and a copy that was given up are both kept, and count once", async () => {
  const session = (await dealGame("wordie", { word: "perky" })).play("crane");
  const begun = session.game;
  const won = at(session.play("perky").game, 10);
  const lost = at(giveUp(begun, new Date()), 11);
  const both = mergeGames([lost, won]);
  expect(both.map((game) => [game.id === won.id, viewOf(game).status])).toEqual([
    [true, "won"],
    [false, "lost"],
  ]);
  expect(tally(...both)).toMatchObject({ played: 1, won: 1, history: { length: 2 } });
  expect([joined(begun, both), joined(lost, both)]).toEqual([undefined, undefined]);
});

test("of a daily's two games the first finished counts, though it was begun later", async () => {
  const daily = (hour) => dealGame("wordie", { daily: true }, { now: new Date(2026, 2, 9, hour) });
  const early = (await daily(8)).play("about").game;
  const late = await daily(9);
  const won = at(late.play(...late.game.secrets).game, 10);
  expect(tally(won, at(giveUp(early, new Date()), 11))).toMatchObject({
    played: 1,
    won: 1,
    dayStreak: { current: 1 },
  });
});

test("a seed or a challenge counts once, and a chosen word each time", async () => {
  const code = (clue) =>
    dealGame("wordie", { word: "perky" }).then(({ game }) => writeChallenge({ ...game, clue }));
  const played = async (...all) => {
    const tables = await Promise.all(all.map((options) => dealGame("wordie", options)));
    return tally(...tables.map((session) => giveUp(session.play("salet").game, new Date()))).played;
  };
  const [one, other] = [{ challenge: await code("One") }, { challenge: await code("Other") }];
  expect(await played({ seed: "7" }, { seed: "7", hard: true })).toBe(1);
  expect(await played({ seed: "7", evil: true }, { seed: "7", evil: true })).toBe(1);
  expect(await played({ seed: "7" }, { seed: "8" }, { seed: "7", boards: 2 })).toBe(3);
  expect(await played(one, one, other)).toBe(2);
  expect(await played({ word: "perky" }, { word: "perky" })).toBe(2);
});
