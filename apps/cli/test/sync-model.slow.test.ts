/**
 * A seeded walk of three devices, each on its own files, and a real server process. The model knows
 * only what the player did, and so what every device must have in the end.
 */
import { join } from "node:path";
import { continues, localDay, viewOf } from "@wordie/core";
import { countedGames, dealOf, puzzleOf } from "@wordie/core/records";
import { english as t } from "@wordie/messages";
import { keepList, namedLists } from "@wordie/play/lists";
import { forgetResults, keepShared, resultFiguresIn } from "@wordie/play/results";
import { importRecords, undoImport } from "@wordie/play/results/import";
import { allRecords, exportOf, readExport } from "@wordie/play/storage";
import { linkOf, SyncController } from "@wordie/play/sync";
import { expect, onTestFinished, test } from "vitest";
import { randomFrom } from "../../../packages/core/test/games.ts";
import { newClock, openWindow } from "../../../packages/play/test/platform.ts";
import { describeEachDatabase } from "../../server/test/support/databases.ts";
import { spawnServer } from "../../server/test/support/process.ts";
import { operatorOf } from "../../server/test/support/restorable.ts";
import { syncStoreIn } from "../src/features/sync/device.ts";
import { openStore } from "../src/platform/storage/store.ts";
import { gameOf } from "./support/games.ts";
import { newFolder } from "./support/run.ts";

const SEEDS = (process.env.WORDIE_SYNC_SEEDS ?? "1").split(",").map(Number);
const STEPS = 300;
const GUESSES = ["crane", "perky", "shake", "night", "apple", "eagle"];
const DAY = 86_400_000;
const START = newClock().time;
const KILLED = new Error("killed");

/** Every read, write and request of a sync fails from the nth on. The nth may have been half done. */
function killedAt(n: number, platform, random: () => number) {
  const mortal =
    (action) =>
    async (first, ...rest) => {
      if (--n > 0) return action(first, ...rest);
      const part = Array.isArray(first) ? first.slice(0, Math.ceil(first.length / 2)) : first;
      if (n === 0 && random() < 0.7) await action(part, ...rest);
      throw KILLED;
    };
  const all = (object) =>
    Object.fromEntries(Object.entries(object).map(([name, action]) => [name, mortal(action)]));
  return {
    ...platform,
    store: all(platform.store),
    syncStore: all(platform.syncStore),
    fetch: mortal(platform.fetch),
  };
}

function newDevice(random: () => number) {
  const [home, clock] = [newFolder(), newClock()];
  const device = {
    clock,
    isOffline: false,
    /** Of a friend's games: whether this device's last import of them stands. */
    imports: [] as { games: unknown[]; stands: boolean }[],
    /** Each use is a new process, with nothing but the files. */
    open: () => openWindow(openStore(home), { clock, random }),
    platform: () => ({
      store: openStore(home),
      syncStore: syncStoreIn(join(home, "sync")),
      clock,
      fetch: (...request) => (device.isOffline ? Promise.reject(new Error()) : fetch(...request)),
    }),
    sync: () => new SyncController(device.platform()),
  };
  return device;
}

async function walk(seed: number, env: Record<string, string>) {
  const random = randomFrom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const server = await spawnServer(env);
  onTestFinished(() => server.close());
  const operator = await operatorOf(server.home, env);
  const devices = [newDevice(random), newDevice(random), newDevice(random)];
  const { phrase } = await devices[0].sync().start(server.url);
  async function pair(device): Promise<void> {
    const sync = device.sync();
    await sync.join(await sync.preview(linkOf(server.url, phrase), (linked) => linked));
  }
  for (const device of devices.slice(1)) await pair(device);

  const model = { played: [], words: new Set(), deleted: new Set(), results: new Set() };
  let [count, restore] = [0, await operator.backUp()];
  const newWord = () => `word${[...String(++count)].map((digit) => "abcdefghij"[digit]).join("")}`;
  /** Any failure but the network's is a fault. */
  const trySync = (device) =>
    device
      .sync()
      .syncNow()
      .catch((error) => {
        if (error.code !== "unreachable") throw error;
      });
  const anyList = async ({ archive }) => pick((await namedLists(t, archive)).lists);

  async function play(device): Promise<void> {
    const window = device.open();
    const unfinished = random() < 0.7 && (await window.archive.latest("unfinished"));
    if (unfinished) await window.controller.resume(unfinished.id);
    else await window.open(random() < 0.4 ? { daily: localDay(device.clock()) } : {});
    await window.play(pick([...GUESSES, "!"]), pick(GUESSES));
    if (window.dealt().moves.length > 0) model.played.push(window.dealt());
  }
  async function editList(device): Promise<void> {
    const [window, secret] = [device.open(), newWord()];
    const replaces = random() < 0.8 ? await anyList(window) : undefined;
    const entries = [...(replaces?.entries ?? []), { secret }];
    await keepList(
      t,
      window.archive,
      { name: replaces?.name ?? secret, entries, replaces },
      device.clock(),
    );
    model.words.add(secret);
  }
  async function deleteList(device): Promise<void> {
    const window = device.open();
    const list = await anyList(window);
    if (!list) return;
    await window.archive.forget(list.record.id);
    for (const id of [list.record.id, ...(list.record.replaces ?? [])]) model.deleted.add(id);
    for (const { secret } of list.entries) model.words.delete(secret);
  }
  async function keepResult(device): Promise<void> {
    const number = ++count;
    const shared = { number, won: true, turns: 4, hard: false };
    await keepShared(t, device.open().archive, shared, new Date("2027-01-01"));
    model.results.add(number);
  }
  async function forgetResult(device): Promise<void> {
    const { archive } = device.open();
    const result = pick((await archive.extras("result")).extras);
    if (!result) return;
    await forgetResults(archive, [result.id]);
    model.results.delete(result.number);
  }
  async function importOrUndo(device): Promise<void> {
    const [{ archive }, last] = [device.open(), device.imports.at(-1)];
    if (last?.stands && random() < 0.7) {
      await undoImport(t, archive);
      last.stands = false;
      return;
    }
    const games = [1, 2].map(() => gameOf("perky", "crane perky", { id: `friend-${++count}` }));
    const next = last?.stands === false && random() < 0.6 ? device.imports.pop() : { games };
    await importRecords(t, archive, { ...next, extras: [], problems: [] }, "2026-03-09");
    device.imports.push({ ...next, stands: true });
  }
  const killClient = (device) =>
    new SyncController(killedAt(1 + Math.floor(random() * 30), device.platform(), random))
      .syncNow()
      .catch(() => {});
  async function killServer(): Promise<void> {
    const syncing = Promise.all(devices.map(trySync));
    await server.restart();
    await syncing;
  }
  async function backUp(): Promise<void> {
    restore = await operator.backUp();
  }
  const steps = [
    [22, play],
    [9, editList],
    [3, deleteList],
    [5, keepResult],
    [3, forgetResult],
    [6, importOrUndo],
    [22, trySync],
    [3, (device) => Promise.all([...devices, device].map(trySync))],
    [12, killClient],
    [5, (device) => Object.assign(device, { isOffline: random() < 0.4 })],
    [4, ({ clock }) => Object.assign(clock, { time: START + pick([-60, -1, 0, 1, 400]) * DAY })],
    [1, killServer],
    [2, operator.wipe],
    [2, () => restore()],
    [2, backUp],
  ];
  // Dealt as from a pack of cards, so that every kind of step comes, whatever the seed.
  const pack = steps.flatMap(([weight, step]) => Array(weight).fill(step));
  for (let [done, left] = [0, []]; done < STEPS; done++) {
    if (left.length === 0) left = [...pack];
    await left.splice(Math.floor(random() * left.length), 1)[0](pick(devices));
  }

  for (const device of [...devices, ...devices]) {
    device.isOffline = false;
    await device.sync().syncNow();
  }
  devices.push(newDevice(random));
  await pair(devices[3]);
  return { devices, model };
}

describeEachDatabase("three devices", (fresh) => {
  test.for(SEEDS)("end alike, with nothing lost, doubled or undeleted: seed %i", async (seed) => {
    const { devices, model } = await walk(seed, await fresh());
    const [text, ...others] = await Promise.all(
      devices.map(async (device) => exportOf(await allRecords(device.open().archive)).text),
    );
    for (const other of others) expect(other).toBe(text);
    for (const device of devices) {
      expect(await device.sync().syncNow()).toEqual({ sent: 0, received: 0 });
    }

    const { games, extras } = readExport(text);
    const imports = devices.flatMap((device) => device.imports);
    const wanted = [...model.played, ...imports.flatMap((one) => (one.stands ? one.games : []))];
    const follows = (a, b) => dealOf(a.id) === dealOf(b.id) && continues({ ...a, id: b.id }, b);
    expect(wanted.filter((game) => !games.some((kept) => follows(kept, game)))).toEqual([]);
    expect(games.filter((kept) => !wanted.some((game) => follows(game, kept)))).toEqual([]);
    expect(games.filter((a) => games.some((b) => a !== b && follows(a, b)))).toEqual([]);

    const lists = extras.filter(({ kind }) => kind === "list");
    const words = new Set(lists.flatMap(({ entries }) => entries.map(({ secret }) => secret)));
    expect([...model.words].filter((word) => !words.has(word))).toEqual([]);
    expect(lists.filter(({ id }) => model.deleted.has(id))).toEqual([]);

    const finished = new Set(
      wanted.filter((game) => viewOf(game).status !== "playing").map(puzzleOf),
    );
    for (const device of devices) {
      const { archive } = device.open();
      const counted = [...countedGames((await archive.catalog()).summaries).values()];
      expect(counted.filter(({ status }) => status !== "playing")).toHaveLength(finished.size);
      const { history } = await resultFiguresIn(t, archive, "2026-03-09");
      expect(history.map(({ number }) => number).sort()).toEqual([...model.results].sort());
    }
    expect(Math.min(finished.size, model.deleted.size)).toBeGreaterThan(0);
  });
});
