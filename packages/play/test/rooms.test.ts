import { PROTOCOL, ROOM_LIMITS, readRequest } from "@wordie/core/rooms";
import { english } from "@wordie/messages";
import { expect, test } from "vitest";
import {
  csvOf,
  describeProblem,
  planFor,
  readInvitation,
  roomLink,
  scoresByWord,
} from "../src/rooms/index.ts";
import { openWindow } from "./platform.ts";

test("a link names its room and its server, wherever the site is", () => {
  const server = "https://example.org/wordie/";
  for (const site of [server, "https://pages.example/"]) {
    expect(readInvitation(roomLink("K7QW4H", server, site))).toEqual({ code: "K7QW4H", server });
  }
  expect(readInvitation("k7q-w4h")).toEqual({ code: "K7QW4H" });
  expect(
    ["", "toolong7", "file:///room/?code=K7QW4H", `${server}room/`].map(readInvitation),
  ).toEqual(Array(4).fill(undefined));
});

test("of a long list, a host sends a sample that the game can deal and the server will take", async () => {
  const window = openWindow();
  const wordAt = (n) =>
    n
      .toString(26)
      .padStart(6, "0")
      .replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)));
  const lines = Array.from(
    { length: 5000 },
    (_, n) => `${wordAt(n)}\t${"clue ".repeat(27).trim()}`,
  );
  const { id } = await window.archive.saveList(["ox", "ice cream", ...lines]);
  const { plan } = await planFor({ game: "wordie", options: { words: id } }, window);
  expect(plan.entries.length).toBeGreaterThan(1000);
  expect(plan.entries.length).toBeLessThanOrEqual(ROOM_LIMITS.entries);
  expect(plan.entries.every(({ secret, clue }) => secret.length === 6 && clue)).toBe(true);
  const request = { kind: "open", protocol: PROTOCOL, token: "t".repeat(32), name: "Ann", plan };
  expect(readRequest(JSON.parse(JSON.stringify(request))).ok).toBe(true);
});

const player = (name, rank, points, ...scores) => ({ name, rank, points, scores });
const TABLE = {
  words: ["café", "a, b"],
  players: [
    player('=SUM(1,"2")', 1, 3, { won: true, turns: 3 }, { won: true, turns: 2 }),
    player("x;@y", 2, 1, { won: true, turns: 4 }, { won: false, turns: 5 }),
    player("-1", 3, 0, null, null),
  ],
};

test("names stay text in a spreadsheet, whichever separator it goes by", () => {
  expect(csvOf(english, TABLE).split("\r\n")).toEqual([
    '\ufeffRank,Name,Points,Won,Guesses,café,"a, b"',
    `1,"'=SUM(1,""2"")",3,2,5,3,2`,
    `2,"x;'@y",1,1,9,4,X`,
    "3,'-1,0,0,0,,",
    "",
  ]);
});

test("a word's results count those who played it, and average those who won", () => {
  expect(scoresByWord(TABLE)).toEqual([
    { word: "café", played: 2, won: 2, turns: 3.5 },
    { word: "a, b", played: 2, won: 1, turns: 2 },
  ]);
});

test("a client of another version is told which side to update", () => {
  const told = (protocol) => describeProblem(english, { reason: "other-version", protocol });
  expect(told(PROTOCOL + 1)).toMatch(/Reload the page, or update/);
  expect(told(PROTOCOL - 1)).toMatch(/Ask its owner to update/);
});
