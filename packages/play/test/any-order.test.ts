import { continues, GAMES } from "@wordie/core";
import { dealOf } from "@wordie/core/records";
import { english as t } from "@wordie/messages";
import fc from "fast-check";
import { expect, test } from "vitest";
import { COMMON } from "../../core/test/games.ts";
import { makeChallenge } from "../src/challenges/index.ts";
import { figuresOf } from "../src/stats/index.ts";
import { allRecords, exportOf, importGames, readExport } from "../src/storage/index.ts";
import { newClock, openWindow, storeInMemory } from "./platform.ts";

const TODAY = "2026-03-09";
const WORDS = COMMON.filter((word) => word.length === 5);
const { code } = makeChallenge("wordie", { word: "perky" }, TODAY);
const SOURCES = [{}, { daily: "2026-03-01" }, { daily: TODAY }, { seed: "7" }, { challenge: code }];
const PREFERENCES = [{}, { hard: true }, { turns: 2 }, { turns: 0 }];

/** The model's own idea of which games are one puzzle. */
const puzzleOf = ({ id, source }) =>
  source.kind === "random" ? dealOf(id) : JSON.stringify(source);

/** Two devices with two windows each. `finished` is the model: what each device must still have. */
function newWorld() {
  const clock = newClock();
  const devices = [storeInMemory(), storeInMemory()].map((store) => ({ store, finished: [] }));
  const windowOn = (device) => {
    const window = openWindow(device.store, { clock });
    window.controller.subscribe((events) => {
      const game = window.shown()?.finished;
      if (game && ["guessed", "gave-up"].includes(events?.kind)) device.finished.push(game);
    });
    return { ...window, device };
  };
  return { devices, windowOn, windows: [0, 0, 1, 1].map((i) => windowOn(devices[i])), files: [] };
}

const STEPS = {
  deal: (window, n) => window.open(SOURCES[n % SOURCES.length], { afresh: n > 20 }),
  guess: (window, n) => window.play(WORDS[n % WORDS.length]),
  win: (window) => window.play(window.dealt().secrets[0] ?? "crane"),
  giveUp: (window) => window.play("!"),
  again: (window) => window.controller.playAgain(),
  changeOptions(window, n) {
    window.store.liked = PREFERENCES[n % PREFERENCES.length];
    return window.controller.takePreferences();
  },
  async resume(window) {
    const game = await window.archive.latest("unfinished");
    if (game) await window.controller.resume(game.id);
  },
  reopen(window, _n, world) {
    const next = world.windowOn(window.device);
    world.windows[world.windows.indexOf(window)] = next;
    return next.visit(window.judge.query, { kept: window.snapshot() });
  },
  async export({ archive, device }, _n, world) {
    const { text } = exportOf(await allRecords(archive));
    world.files.push({ text, finished: [...device.finished] });
  },
  async import({ archive, device }, n, { files }) {
    const file = files[n % files.length];
    if (!file) return;
    await importGames(t, archive, readExport(file.text).games);
    device.finished.push(...file.finished);
  },
  /** Hands the game in play to the other device, which is how copies come to part ways. */
  async handOver(window, _n, world) {
    const other = world.windows.find(({ device }) => device !== window.device);
    await STEPS.export(window, 0, world);
    await STEPS.import(other, world.files.length - 1, world);
    await STEPS.resume(other);
  },
};

async function holdToModel({ archive, device }) {
  const { games } = await archive.everything();
  for (const game of device.finished) {
    const kept = games.filter(
      (copy) => dealOf(copy.id) === dealOf(game.id) && continues({ ...copy, id: game.id }, game),
    );
    expect(kept).toHaveLength(1);
  }
  const firstFinished = new Map();
  for (const game of device.finished.toSorted((a, b) => b.playedAt.localeCompare(a.playedAt))) {
    firstFinished.set(puzzleOf(game), game);
  }
  const wins = [...firstFinished.values()].filter(
    ({ moves, secrets }) => moves.at(-1).guess === secrets[0],
  );
  const { played, won } = figuresOf(t, (await archive.catalog()).summaries, GAMES[0], TODAY);
  expect({ played, won }).toEqual({ played: firstFinished.size, won: wins.length });
}

test("whatever is done, in any order, no finished game is lost or counted twice", async () => {
  const names = [...Object.keys(STEPS), "deal", "guess", "guess", "guess"];
  const step = fc.tuple(fc.constantFrom(...names), fc.nat(3), fc.nat(30));
  let parted = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 20, maxLength: 80, size: "max" }),
      async (steps) => {
        const world = newWorld();
        for (const window of world.windows) await window.open();
        for (const [name, at, n] of steps) {
          await STEPS[name](world.windows[at], n, world);
          await holdToModel(world.windows[at]);
        }
        const [here, , there] = world.windows;
        await STEPS.handOver(here, 0, world);
        await STEPS.handOver(there, 0, world);
        await holdToModel(here);
        const [mine, theirs] = await Promise.all(
          [here, there].map(({ archive }) => archive.everything()),
        );
        expect(mine).toEqual(theirs);
        parted += Number(mine.games.some(({ id }) => id !== dealOf(id)));
      },
    ),
    { numRuns: 100 },
  );
  expect(parted).toBeGreaterThan(5);
});
