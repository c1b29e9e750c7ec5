import { expect, test } from "vitest";
import * as small from "../src/en5.ts";
import * as whole from "../src/index.ts";

test("it has the same five-letter words, facts and dailies as the whole package", async () => {
  const [own, full] = [await small.loadList(5), await whole.loadList(5)];
  for (const part of ["common", "dictionary", "suggestions", "withheld"]) {
    expect(own[part]).toEqual(full[part]);
  }
  expect([...(await own.loadFacts())]).toEqual([...(await full.loadFacts())]);
  expect(await small.loadCommon(5)).toEqual(full.common);
  for (const game of ["wordie", "durdle", "hangman"] as const) {
    expect(await small.loadSchedule(game)).toEqual(await whole.loadSchedule(game));
  }
});

test("it has no other secrets, and names the entry that has other dictionaries", async () => {
  expect(await small.loadCommon(6)).toEqual([]);
  expect(await small.loadCommon()).toEqual((await whole.loadCommon(5)).toSorted());
  await expect(small.loadList(6)).rejects.toThrow("Import @wordie/words for other lengths.");
  const spanish = { language: "es" };
  for (const load of [
    () => small.loadList(5, spanish),
    () => small.loadCommon(5, spanish),
    () => small.loadSchedule("wordie", spanish),
  ]) {
    await expect(load()).rejects.toMatchObject({ code: "bad-language" });
  }
});
