import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listId, writeGame, writeRecords } from "@wordie/core";
import { english } from "@wordie/messages/terminal";
import { Archive } from "@wordie/play/storage";
import { describe, expect, test } from "vitest";
import { STORE_CONTRACT } from "../../../packages/play/test/store-contract.ts";
import { replaceFile } from "../src/platform/storage/replace.ts";
import { openStore } from "../src/platform/storage/store.ts";
import { copyIn, dailyOf, gameOf, store, withGuess } from "./support/games.ts";
import { newFolder } from "./support/run.ts";

const SAVED = { kind: "saved" };

function opened() {
  const home = newFolder();
  return { home, records: new Archive(openStore(home)) };
}

async function dailyIn(records: Archive, game, day: string) {
  const summary = (await records.dailies(game)).get(day);
  return summary && (await records.load(summary.id)).game;
}

test.each(Object.entries(STORE_CONTRACT))("%s", async (_, clause) => {
  const home = newFolder();
  await expect(clause(() => openStore(home))).resolves.toBeUndefined();
});

describe("saving", () => {
  test("a game with no moves leaves nothing behind", async () => {
    const { home, records } = opened();
    expect(await records.save(gameOf("perky", ""))).toEqual(SAVED);
    expect(await records.dealt()).toEqual([]);
    expect(existsSync(join(home, "games"))).toBe(false);
  });

  test("a game is unfinished until its last move, and then finished", async () => {
    const { records } = opened();
    const begun = gameOf("perky", "crane");
    await records.save(begun);
    expect([await records.latest("unfinished"), await records.latest("finished")]).toEqual([
      begun,
      undefined,
    ]);
    expect(await records.latest("unfinished", "hangman")).toBeUndefined();
    const won = withGuess(begun, "perky");
    await records.save(won);
    expect([await records.latest("unfinished"), await records.latest("finished")]).toEqual([
      undefined,
      won,
    ]);
  });

  test("a move on a game that has moved on is not added, and the newer game comes back", async () => {
    const { records } = opened();
    const begun = gameOf("perky", "crane");
    const here = withGuess(begun, "moist");
    await records.save(here);
    expect(await records.save(withGuess(begun, "jerky"))).toEqual({ kind: "moved-on", game: here });
    expect(await records.save(begun)).toEqual({ kind: "moved-on", game: here });
    expect(await records.latest("unfinished")).toEqual(here);
  });

  test("a writer overtaken between its check and its rename checks again", async () => {
    const path = join(newFolder(), "game.json");
    const checkThenStall = () => {
      const free = !existsSync(path);
      if (free) replaceFile(path, "the rival's move");
      return free;
    };
    expect(replaceFile(path, "a stale move", { allowed: checkThenStall })).toBe(false);
    expect(readFileSync(path, "utf8")).toBe("the rival's move");
  });

  test("a save that works again keeps the moves of one that failed", async () => {
    const { home, records } = opened();
    const begun = gameOf("perky", "crane");
    writeFileSync(join(home, "games"), "in the way");
    const { kind, why } = await records.save(begun);
    expect([kind, english.say(why)]).toEqual(["unsaved", expect.stringContaining("not a folder")]);
    rmSync(join(home, "games"));
    expect(await records.save(withGuess(begun, "moist"))).toEqual(SAVED);
    expect((await records.latest("unfinished"))?.moves).toHaveLength(2);
  });

  test("a daily is one game per day and per game", async () => {
    const { records } = opened();
    const first = dailyOf("2026-03-09", "perky", "crane");
    await records.save(first);
    const second = dailyOf("2026-03-09", "perky", "moist");
    expect(await records.save(second)).toEqual({ kind: "moved-on", game: first });
    expect(await dailyIn(records, "wordie", "2026-03-09")).toEqual(first);
    expect(await dailyIn(records, "wordie", "2026-03-10")).toBeUndefined();
    expect(await dailyIn(records, "durdle", "2026-03-09")).toBeUndefined();
  });

  test.each([
    ["cut off", (text) => text.slice(0, -20), /damaged or cut off/],
    ["empty", () => "", /is empty/],
    ["wrong in one field", (text) => text.replace('"turns":5', '"turns":-5'), /rules.turns/],
    ["from a newer release", (text) => text.replace('"version":2', '"version":3'), /newer release/],
  ])("a file that is %s is named, and never overwritten", async (_, spoil, why) => {
    const { home, records } = opened();
    const [game, other] = [gameOf("perky", "crane"), gameOf("shake", "shake")];
    const path = copyIn(store(home, other), `${game.id}.json`, spoil(writeGame(game)));
    expect(english.say((await records.save(withGuess(game, "moist"))).why)).toMatch(why);
    expect(readFileSync(path, "utf8")).toBe(spoil(writeGame(game)));
    for (const { summaries, problems } of [
      await records.store.catalog(),
      await records.store.catalog(),
    ]) {
      expect(summaries.map(({ id }) => id)).toEqual([other.id]);
      expect(problems.map(english.say)).toEqual([expect.stringContaining(path)]);
    }
  });

  test("a player's own words come back by their id, but never changed", async () => {
    const { home, records } = opened();
    const words = ["pear", "apple", "fig"];
    await records.saveList(words);
    expect(await records.store.loadList(listId(words))).toEqual(words);
    writeFileSync(join(home, "lists", `${listId(words)}.txt`), "pear\napple\n");
    expect(await records.store.loadList(listId(words))).toBeUndefined();
  });
});

describe("the index", () => {
  async function played() {
    const { home, records } = opened();
    const games = [gameOf("perky", "perky"), gameOf("shake", "crane"), gameOf("night", "!")];
    for (const game of games) {
      await records.save(game);
      await records.catalog();
    }
    return { home, records, games };
  }

  test("each secret drawn at random is dealt once, oldest first", async () => {
    const { records, games } = await played();
    await records.save(withGuess(games[1], "moist"));
    await records.save(gameOf("chose", "crane", { source: { kind: "word" } }));
    await records.save(gameOf("later", "crane"));
    expect(await records.dealt()).toEqual(["perky", "shake", "night", "later"]);
  });

  test.each([
    ["deleted", (path) => rmSync(path)],
    ["cut off", (path) => writeFileSync(path, readFileSync(path).subarray(0, 60))],
    ["null", (path) => writeFileSync(path, "null")],
  ])("it is rebuilt when %s", async (_, spoil) => {
    const { home, records: earlier } = await played();
    const { summaries } = await earlier.catalog();
    const records = new Archive(openStore(home));
    spoil(join(home, "index", "catalog"));
    expect(await records.dealt()).toEqual(["perky", "shake", "night"]);
    expect((await records.catalog()).summaries).toEqual(summaries);
  });

  test("a changed byte in the catalog changes no result", async () => {
    const { home } = await played();
    const records = new Archive(openStore(home));
    const path = join(home, "index", "catalog");
    writeFileSync(path, readFileSync(path, "utf8").replace('"lost"', '"won"'));
    expect(
      (await records.catalog()).summaries.filter(({ status }) => status === "won"),
    ).toHaveLength(1);
  });

  test("games copied in or deleted by hand count at once, also after another save", async () => {
    const { home, records, games } = await played();
    const daily = dailyOf("2026-03-09", "daily", "crane");
    store(home, gameOf("added", "added"), daily);
    rmSync(join(home, "games", `${games[0].id}.json`));
    await records.save(gameOf("later", "crane"));
    expect(await records.dealt()).toEqual(["shake", "night", "added", "later"]);
    expect(await dailyIn(records, "wordie", "2026-03-09")).toEqual(daily);
  });

  test("a game overwritten by hand is read again", async () => {
    const { home, records, games } = await played();
    store(home, withGuess(games[1], "shake"));
    expect(await records.latest("unfinished")).toBeUndefined();
  });

  test("a folder copied from another device, index and all, adds its games", async () => {
    const [here, there] = [await played(), await played()];
    cpSync(there.home, here.home, { recursive: true });
    expect(await here.records.dealt()).toHaveLength(6);
  });

  test("copies under other names and an export in the folder count once, at their furthest", async () => {
    const { home, records, games } = await played();
    const won = withGuess(games[1], "shake");
    copyIn(home, `${won.id} (conflicted copy).json`, writeGame(won));
    copyIn(home, "backup.json", writeRecords([...games, gameOf("extra", "extra")]));
    copyIn(home, ".DS_Store", "\0");
    const { summaries, problems } = await records.catalog();
    expect([summaries.length, problems, (await records.load(won.id)).game]).toEqual([4, [], won]);
    expect(await records.latest("unfinished")).toBeUndefined();
  });
});
