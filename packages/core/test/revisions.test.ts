import { describe, expect, test } from "vitest";
import { hash } from "../src/hash.ts";
import { readRecords, writeRecords } from "../src/index.ts";
import {
  currentRevisions,
  deletionOf,
  type Extra,
  type ExtraOf,
  identityOf,
  revised,
  revisionsToKeep,
} from "../src/records/index.ts";
import { mergeRevisions } from "../src/records/revisions.ts";

type List = ExtraOf<"list">;

function list(name: string, id = "list-1"): List {
  return { version: 2, id, kind: "list", name, entries: [{ secret: "pear" }] };
}
const listsIn = (records: Extra[]) => currentRevisions(records) as List[];
const names = (records: Extra[]) =>
  listsIn(records)
    .map(({ name }) => name)
    .sort();
function keep(stored: Extra[], ...given: Extra[]): Extra[] {
  const { added, updated } = revisionsToKeep(stored, given);
  return mergeRevisions([...stored, ...added, ...updated]);
}
const forget = (stored: Extra[]) => mergeRevisions([...stored, deletionOf(listsIn(stored))]);

const first = list("first");
const second = revised(first, list("second"));

test("an edit keeps the identity, and an earlier export does not undo it", () => {
  const third = revised(second, list("third"));
  expect(identityOf(third)).toBe(first.id);
  expect(keep([first], third)).toEqual([third]);
  expect(keep([third], first, second)).toEqual([third]);
  expect(readRecords(writeRecords({ games: [], extras: [third] }).slice(3)).extras).toEqual([
    third,
  ]);
});

test("different edits are both kept, and equal ones are one until deleted", () => {
  expect(names([second, revised(first, list("other"))])).toEqual(["other", "second"]);
  const roundabout = revised(revised(first, list("other")), list("second"));
  expect(names([second, roundabout])).toEqual(["second"]);
  expect(names(forget([second, roundabout]))).toEqual([]);
});

test("an edit outlives a deletion that had not seen it", () => {
  expect(names([...forget([first]), second])).toEqual(["second"]);
});

test("what was deleted comes back by hand, alike on two devices, as often as needed", () => {
  const back = keep(forget([first]), first);
  expect(listsIn(back).map(identityOf)).toEqual([first.id]);
  expect(listsIn([...back, ...keep(forget([first]), first)])).toEqual(listsIn(back));
  expect(keep(back, first)).toEqual(back);
  expect(names(keep(forget(back), first))).toEqual(["first"]);
});

test("of two backups of what was deleted, the edited one stands in either order", () => {
  const gone = forget([second]);
  expect(names(keep(keep(gone, first), second))).toEqual(["second"]);
  expect(names(keep(keep(gone, second), first))).toEqual(["second"]);
});

test("an import deletes nothing", () => {
  expect(keep([first], deletionOf([first]))).toEqual([first]);
});

test("a list that release 2 renamed under its id has its later name", () => {
  const early = { ...list("Zoo"), keptAt: "2026-03-01T08:00:00.000Z" };
  const late = { ...list("Pets"), keptAt: "2026-03-02T08:00:00.000Z" };
  expect([keep([early], late), keep([late], early)]).toEqual([[late], [late]]);
});

describe("three devices that add, edit, delete, import and merge at random", () => {
  function run(seed: number) {
    let draws = 0;
    const below = (count: number) => hash(`${seed} ${draws++}`) % count;
    const devices: Extra[][] = [[], [], []];
    const backups: Extra[][] = [[]];
    /** What was written, and never edited or deleted by a device that showed it. */
    const untouched = new Set<string>();
    for (let step = 0; step < 60; step++) {
      const at = below(3);
      const own = devices[at];
      const shown = listsIn(own);
      const chosen = shown[below(shown.length)];
      const action = below(6);
      const name = `name ${step}`;
      if (action === 0 || !chosen) {
        devices[at] = keep(own, list(name, `list-${step}`));
        untouched.add(name);
      } else if (action <= 2) {
        devices[at] = keep(own, revised(chosen, list(name)));
        untouched.add(name).delete(chosen.name);
      } else if (action === 3) {
        devices[at] = mergeRevisions([...own, deletionOf([chosen])]);
        untouched.delete(chosen.name);
        expect(listsIn(devices[at])).not.toContainEqual(chosen);
      } else if (action === 4) {
        const backup = backups[below(backups.length)];
        devices[at] = keep(own, ...backup);
        expect(keep(devices[at], ...backup)).toEqual(devices[at]);
      } else devices[at] = mergeRevisions([...own, ...devices[below(3)]]);
      backups.push(listsIn(devices[at]));
    }
    return { devices, untouched };
  }
  const runs = () => Array.from({ length: 60 }, (_, seed) => run(seed));
  const merge = (a: Extra[], b: Extra[]) => mergeRevisions([...a, ...b]);

  test("agree whatever the order, grouping or repetition", () => {
    for (const { devices } of runs()) {
      const [a, b, c] = devices;
      expect(merge(a, b)).toEqual(merge(b, a));
      expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
      expect(merge(merge(a, b), b)).toEqual(merge(a, b));
    }
  });

  test("lose no edit, and show none twice", () => {
    for (const { devices, untouched } of runs()) {
      const shown = names(devices.flat());
      expect(shown).toEqual(expect.arrayContaining([...untouched]));
      expect(shown).toEqual([...new Set(shown)]);
    }
  });
});
