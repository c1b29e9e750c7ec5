import { expect, test } from "vitest";
import { loosen, partOf, recordsBeside } from "./support/promised.ts";

const then = { grade: 90, luck: null, chance: { played: 0.5 }, guess: "crane" };
const promised = loosen(then, ["grade", "luck", "chance"]);

test("a later release may add a field, correct a loose figure, and give one that was null", () => {
  const now = { ...then, grade: 80, luck: 0.5, chance: { played: 1, best: 1 }, why: "New" };
  expect(partOf(now, promised)).toEqual(promised);
});

test.each([
  { grade: null },
  { grade: "90" },
  { grade: undefined },
  { luck: undefined },
  { chance: null },
  { chance: { played: null } },
  { guess: "moist" },
])("%o breaks the promise", (change) => {
  expect(partOf({ ...then, ...change }, promised)).not.toEqual(promised);
});

test("records may change their version and order, but none may be lost, added or altered", () => {
  const game = { version: 1, id: "a-1", secrets: ["perky"] };
  const list = { version: 2, id: "file-1", kind: "list", name: "Zoo" };
  const beside = (...records) => recordsBeside(records, [game, list]);
  const [got, wanted] = beside({ ...list, id: "list-1" }, { ...game, version: 3 });
  expect(got).toEqual(wanted);
  for (const records of [[game], [game, game, list], [{ ...game, id: "a-2" }, list]]) {
    expect(beside(...records)[0]).not.toEqual(wanted);
  }
});
