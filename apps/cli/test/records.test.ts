import { cpSync, existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listId, writeGame, writeRecords } from "@wordie/core";
import { describe, expect, test } from "vitest";
import { openRecords } from "../src/storage/index.ts";
import { replaceFile } from "../src/storage/replace.ts";
import { copyIn, dailyOf, gameOf, store, withGuess } from "./support/games.ts";
import { newFolder } from "./support/run.ts";

const SAVED = { status: "saved" };

function opened() {
  const home = newFolder();
  return { home, records: openRecords(home) };
}

describe("saving", () => {
  test("a game with no moves leaves nothing behind", () => {
    const { home, records } = opened();
    expect(records.save(gameOf("perky", ""))).toEqual(SAVED);
    expect(records.dealt()).toEqual([]);
    expect(existsSync(join(home, "games"))).toBe(false);
  });

  test("a game is unfinished until its last move, and then finished", () => {
    const { records } = opened();
    const begun = gameOf("perky", "crane");
    records.save(begun);
    expect([records.lastUnfinished(), records.catalog().latest("finished")]).toEqual([
      begun,
      undefined,
    ]);
    expect(records.lastUnfinished("hangman")).toBeUndefined();
    const won = withGuess(begun, "perky");
    records.save(won);
    expect([records.lastUnfinished(), records.catalog().latest("finished")]).toEqual([
      undefined,
      won,
    ]);
  });

  test("a move on a game that has moved on is not added, and the newer game comes back", () => {
    const { records } = opened();
    const begun = gameOf("perky", "crane");
    const here = withGuess(begun, "moist");
    records.save(here);
    expect(records.save(withGuess(begun, "jerky"))).toEqual({ status: "moved-on", game: here });
    expect(records.save(begun)).toEqual({ status: "moved-on", game: here });
    expect(records.lastUnfinished()).toEqual(here);
  });

  test("a writer overtaken between its check and its rename checks again", () => {
    const path = join(newFolder(), "game.json");
    const checkThenStall = () => {
      const free = !existsSync(path);
      if (free) replaceFile(path, "the rival's move");
      return free;
    };
    expect(replaceFile(path, "a stale move", { allowed: checkThenStall })).toBe(false);
    expect(readFileSync(path, "utf8")).toBe("the rival's move");
  });

  test("a save that works again keeps the moves of one that failed", () => {
    const { home, records } = opened();
    const begun = gameOf("perky", "crane");
    writeFileSync(join(home, "games"), "in the way");
    expect(records.save(begun)).toMatchObject({
      status: "failed",
      message: expect.stringContaining("not a folder"),
    });
    rmSync(join(home, "games"));
    expect(records.save(withGuess(begun, "moist"))).toEqual(SAVED);
    expect(records.lastUnfinished()?.moves).toHaveLength(2);
  });

  test("a daily is one game per day and per game", () => {
    const { records } = opened();
    const first = dailyOf("2026-03-09", "perky", "crane");
    records.save(first);
    const second = dailyOf("2026-03-09", "perky", "moist");
    expect(records.save(second)).toEqual({ status: "moved-on", game: first });
    expect(records.daily("wordie", "2026-03-09")).toEqual(first);
    expect(records.daily("wordie", "2026-03-10")).toBeUndefined();
    expect(records.daily("durdle", "2026-03-09")).toBeUndefined();
  });

  test.each([
    ["cut off", (text) => text.slice(0, -20), /damaged or cut off/],
    ["empty", () => "", /is empty/],
    ["wrong in one field", (text) => text.replace('"turns":5', '"turns":-5'), /rules.turns/],
    ["from a newer release", (text) => text.replace('"version":1', '"version":3'), /newer release/],
  ])("a file that is %s is named, and never overwritten", (_, spoil, why) => {
    const { home, records } = opened();
    const [game, other] = [gameOf("perky", "crane"), gameOf("shake", "shake")];
    const path = copyIn(store(home, other), `${game.id}.json`, spoil(writeGame(game)));
    expect(records.save(withGuess(game, "moist")).message).toMatch(why);
    expect(readFileSync(path, "utf8")).toBe(spoil(writeGame(game)));
    for (const { summaries, problems } of [records.catalog(), records.catalog()]) {
      expect(summaries.map(({ id }) => id)).toEqual([other.id]);
      expect(problems).toEqual([expect.stringContaining(path)]);
    }
  });

  test("a player's own words come back by their id, but never changed", () => {
    const { home, records } = opened();
    const words = ["pear", "apple", "fig"];
    records.saveList(listId(words), words);
    expect(records.loadList(listId(words))).toEqual(words);
    writeFileSync(join(home, "lists", `${listId(words)}.txt`), "pear\napple\n");
    expect(records.loadList(listId(words))).toBeUndefined();
  });
});

describe("the index", () => {
  function played() {
    const { home, records } = opened();
    const games = [gameOf("perky", "perky"), gameOf("shake", "crane"), gameOf("night", "!")];
    for (const game of games) {
      records.save(game);
      // File times move in ticks; a player's own changes come later than the same one.
      utimesSync(join(home, "games"), 1, 1);
      records.catalog();
    }
    return { home, records, games };
  }

  test("each secret drawn at random is dealt once, oldest first", () => {
    const { records, games } = played();
    records.save(withGuess(games[1], "moist"));
    records.save(gameOf("chose", "crane", { source: { kind: "word" } }));
    records.save(gameOf("later", "crane"));
    expect(records.dealt()).toEqual(["perky", "shake", "night", "later"]);
  });

  test("after saves of its own, a new game starts without reading the catalog", () => {
    const { home, records } = played();
    rmSync(join(home, "index", "catalog"));
    records.save(gameOf("later", "crane"));
    expect(records.dealt()).toHaveLength(4);
    expect(existsSync(join(home, "index", "catalog"))).toBe(false);
  });

  test.each([
    ["deleted", (path) => rmSync(path)],
    ["cut off", (path) => writeFileSync(path, readFileSync(path).subarray(0, 60))],
    ["null", (path) => writeFileSync(path, "null")],
  ])("it is rebuilt when %s", (_, spoil) => {
    const { home, records } = played();
    const { summaries } = records.catalog();
    for (const name of ["catalog", "digest"]) spoil(join(home, "index", name));
    expect(records.dealt()).toEqual(["perky", "shake", "night"]);
    expect(records.catalog().summaries).toEqual(summaries);
  });

  test("a changed byte in the catalog changes no result", () => {
    const { home, records } = played();
    const path = join(home, "index", "catalog");
    writeFileSync(path, readFileSync(path, "utf8").replace('"lost"', '"won"'));
    expect(records.catalog().summaries.filter(({ status }) => status === "won")).toHaveLength(1);
  });

  test("games copied in or deleted by hand count at once, also after another save", () => {
    const { home, records, games } = played();
    const daily = dailyOf("2026-03-09", "daily", "crane");
    store(home, gameOf("added", "added"), daily);
    rmSync(join(home, "games", `${games[0].id}.json`));
    records.save(gameOf("later", "crane"));
    expect(records.dealt()).toEqual(["shake", "night", "added", "later"]);
    expect(records.daily("wordie", "2026-03-09")).toEqual(daily);
  });

  test("a game overwritten by hand is read again", () => {
    const { home, records, games } = played();
    store(home, withGuess(games[1], "shake"));
    expect(records.lastUnfinished()).toBeUndefined();
  });

  test("a folder copied from another device, index and all, adds its games", () => {
    const [here, there] = [played(), played()];
    cpSync(there.home, here.home, { recursive: true });
    expect(here.records.dealt()).toHaveLength(6);
  });

  test("copies under other names and an export in the folder count once, at their furthest", () => {
    const { home, records, games } = played();
    const won = withGuess(games[1], "shake");
    copyIn(home, `${won.id} (conflicted copy).json`, writeGame(won));
    copyIn(home, "backup.json", writeRecords([...games, gameOf("extra", "extra")]));
    copyIn(home, ".DS_Store", "\0");
    const { summaries, problems, load } = records.catalog();
    expect([summaries.length, problems, load(won.id)]).toEqual([4, [], won]);
    expect(records.lastUnfinished()).toBeUndefined();
  });
});
