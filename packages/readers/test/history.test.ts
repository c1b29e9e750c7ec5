import fc from "fast-check";
import { strFromU8, strToU8, Zip, ZipDeflate, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { ReadingError, readChat, readTimes, unzipped } from "../src/history/index.ts";

const WON = "Wordle 1,325 2/6\n\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩";
const postsIn = (text) => readChat(text).posts.map(({ name, number }) => [name, number]);

describe("a chat", () => {
  test.each([
    "2/3/25, 8:14 AM - ",
    "2/3/25, 8:14\u202fAM - ",
    "03/02/2025, 08:14 - ",
    "03/02/2025,\u00a008:14\u00a0-\u00a0",
    "3/2/25 8:14 a. m. - ",
    "03-02-2025 08:14 - ",
    "2025-02-03 08 h 14 - ",
    "3.2.2025 klo 8.14 - ",
    "3.02.25 г., 8:14 ч. - ",
    "2025. 2. 3. 오전 8:14 - ",
    "2025/2/3 上午8:14 - ",
    "\u200f٣\u200f/٢\u200f/٢٠٢٥، ٨:١٤ ص - ",
    "3 Feb 2025, 08:14 - ",
    "Feb 3, 2025, 8:14 AM - ",
    "08:14, 03/02/2025 – ",
    "03/02/2025, 08:14:09: ",
    "2/3/25, 8:14:09 AM: ",
    "\u200e[03.02.25, 08:14:09] ",
    "[2/3/25, 8:14:09\u202fAM] ",
    "[08:14, 03/02/2025] ",
    "[2/3, 8:14 AM] ",
  ])("stamped %j gives each result to its sender", (stamp) => {
    const messages = ["Ann created the group", `Ann: ${WON}`, `Bo Li: note: hard\nCy: ha\n${WON}`];
    expect(postsIn(messages.map((message) => stamp + message).join("\r\n"))).toEqual([
      ["Ann", 1325],
      ["Bo Li", 1325],
    ]);
  });

  test.each([
    ["a colon", (name) => `${name}: ${WON}`],
    ["a line of its own", (name) => `${name}\n${WON}\nhttps://nytimes.com/wordle`],
    ["a dash", (name) => `${name} - ${WON}`],
    ["Discord's byline", (name) => `${name} — Today at 8:14 AM\nphew\n${WON}\nSkill: 81/99`],
    ["Slack's byline", (name) => `${name}  8:14 AM\n${WON}`],
    ["a time under each name", (name) => `${name}\n  8:14 AM\n${WON}`],
    ["a time over each name", (name) => `Feb 03, 2025  8:14:09 AM\n${name}\nphew\n${WON}`],
    ["an export of Discord", (name) => `[2/3/2025 8:14 AM] ${name}\n${WON}`],
    ["an export of LINE", (name) => `08:14\t${name}\t"${WON}"`],
    ["Telegram's byline", (name) => `${name}, [03.02.25 08:14]\n${WON}`],
  ])("pasted results are named by %s", (_, post) => {
    const text = [post("Ann"), post("Bo Li"), WON.replace("325", "326")].join("\n");
    expect(postsIn(text)).toEqual([
      ["Ann", 1325],
      ["Bo Li", 1325],
      ["Bo Li", 1326],
    ]);
    expect(readChat(text).isGroup).toBe(true);
  });

  test("copies of the game are left out, and remarks before a result are not", () => {
    const texts = [
      WON,
      "Bible Wordle 77 3/6",
      "Wordle2 300 3/6",
      "Wordle 300 2/6\n⬛⬛🟨🟨⬛⬛\n🟩🟩🟩🟩🟩🟩",
      "plan\n10:15 - 11:30 - Bo: gym\nYay Wordle 1,326 3/6",
    ];
    expect(postsIn(texts.map((text) => `[3/2/25, 8:14] Ann: ${text}`).join("\n"))).toEqual([
      ["Ann", 1325],
      ["Ann", 1326],
    ]);
  });

  test("remarks between one player's results do not make a group", () => {
    expect(readChat(`phew\n${WON}\nlucky\n${WON.replace("325", "326")}`).isGroup).toBe(false);
  });

  test("a name loses what a terminal would act on, and nothing else", () => {
    const names = [
      "~\u202fAnn",
      "\u202a+44 7700 900123\u202c",
      "\x1b[2J<b>Bo</b>",
      "__proto__",
      "👩‍👧",
    ];
    const { posts } = readChat(names.map((name) => `[3/2/25, 8:14] ${name}: ${WON}`).join("\n"));
    expect(posts.map(({ name }) => name)).toEqual([
      "Ann",
      "+44 7700 900123",
      "[2J<b>Bo</b>",
      "__proto__",
      "👩‍👧",
    ]);
  });

  test.each([
    ["200,000 results", () => "Wordle 1 1/6\n".repeat(200_001)],
    ["2,000,000 lines", () => WON + "\na".repeat(2_000_000)],
    ["2,000 players", () => Array.from({ length: 2001 }, (_, n) => `P${n}: ${WON}`).join("\n")],
    ["50 MB", () => "a".repeat(50 * 2 ** 20 + 1)],
  ])("over %s is refused", (limit, make) => {
    expect(() => readChat(make())).toThrow(`over ${limit}`);
  });
});

describe("a zip", () => {
  const chat = strToU8(WON);

  test("gives its chat, whatever else it holds", () => {
    const others = {
      "notes.txt": new Uint8Array(999),
      "__MACOSX/.__chat.txt": new Uint8Array(999),
    };
    const zip = zipSync({ "a.jpg": [chat, { level: 0 }], ...others, "_chat.txt": chat });
    expect(strFromU8(unzipped(zip))).toBe(WON);
  });

  test("gives its chat when it was written as a stream, as phones write it", () => {
    const chunks = [];
    const [zip, entry] = [new Zip((_, chunk) => chunks.push(...chunk)), new ZipDeflate("Чат.txt")];
    zip.add(entry);
    entry.push(chat, true);
    zip.end();
    expect(strFromU8(unzipped(Uint8Array.from(chunks)))).toBe(WON);
  });

  function declaring(size) {
    const zip = zipSync({ "_chat.txt": new Uint8Array(200_000).map((_, i) => (i * i) % 65_521) });
    const view = new DataView(zip.buffer);
    view.setUint32(view.getUint32(zip.length - 6, true) + 24, size, true);
    return zip;
  }

  test.each([
    ["says that it unpacks to too much", () => declaring(51 * 2 ** 20), "over 50 MB"],
    ["unpacks to more than it says", () => declaring(100), "damaged"],
    ["unpacks to less than it says", () => declaring(300_000), "damaged"],
    ["is cut off", () => zipSync({ "_chat.txt": chat }).slice(0, -30), "cut off"],
    ["has no text", () => zipSync({ "a.jpg": chat }), "no text file"],
  ])("that %s is refused", (_, make, cause) => {
    expect(() => unzipped(make())).toThrow(cause);
  });
});

const guesses = { 1: 0, 2: 1, 3: 2, 4: 0, 5: 0, 6: 0, fail: 1 };
const STATS = { gamesPlayed: 4, gamesWon: 3, guesses, currentStreak: 2, maxStreak: 2 };
const BOARD = { boardState: ["crane", "perky", "", "", "", ""], status: "WIN" };
const STORED = JSON.stringify([
  ["wordle-legacy-stats-ANON", JSON.stringify({ ...STATS, lastWonDayOffset: 1482 })],
  [
    "games-state-wordleV2/ANON",
    JSON.stringify({ states: [{ printDate: "2025-07-10", data: BOARD }] }),
  ],
]);

describe("the Times' storage", () => {
  const read = (value) => readTimes(JSON.stringify(value));

  test.each([STORED, `'${STORED}'`, `~~~json\n${STORED}\n~~~`, JSON.stringify(STORED)])(
    "gives totals and games",
    (text) => {
      expect(readTimes(text)).toMatchObject({
        totals: [{ day: "2025-07-10", played: 4, won: 3, spread: [0, 1, 2, 0, 0, 0] }],
        games: [{ day: "2025-07-10", won: true, guesses: ["crane", "perky"], secret: "perky" }],
      });
    },
  );

  test("an account's totals take the streak and the day that are kept beside them", () => {
    const { currentStreak, maxStreak, ...totalStats } = STATS;
    const calculatedStats = { currentStreak, maxStreak, lastCompletedPrintDate: "2025-07-11" };
    expect(read({ wordle: { totalStats, calculatedStats } }).totals).toMatchObject([
      { day: "2025-07-11", played: 4, streak: { current: 2, best: 2 } },
    ]);
  });

  test("totals with no streak are not dated by the last win, since games may have followed", () => {
    expect(read({ ...STATS, currentStreak: 0, lastWonDayOffset: 1482 }).totals[0].day).toBe(
      undefined,
    );
  });

  test("a game in progress is passed over, and what cannot be true is counted", () => {
    const games = [
      { ...BOARD, dayOffset: 9, status: "IN_PROGRESS" },
      { ...BOARD, dayOffset: 9, status: "FAIL" },
      BOARD,
    ];
    expect(read([...games, { ...STATS, gamesWon: 5 }])).toEqual({
      totals: [],
      games: [],
      damaged: 3,
    });
  });
});

describe("whatever is done to a file, it is read or refused with a message", () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.uint8Array({ maxLength: 4 })), {
    maxLength: 6,
  });
  const chat = `2/3/25, 8:14 AM - Ann: ${WON}\n[03.02.25, 08:14:09] Bo: ${WON}\nCy\n${WON}`;

  test.each([
    ["a chat", strToU8(chat), (bytes) => readChat(new TextDecoder().decode(bytes))],
    ["statistics", strToU8(STORED), (bytes) => readTimes(new TextDecoder().decode(bytes))],
    ["a zip", zipSync({ "_chat.txt": strToU8(chat) }, { mtime: "2025-02-03" }), unzipped],
  ])("%s", (_, file, read) => {
    const property = fc.property(edits, (changes) => {
      const bytes = [...file];
      for (const [at, gone, put] of changes) bytes.splice(at % bytes.length, gone, ...put);
      try {
        read(Uint8Array.from(bytes));
      } catch (error) {
        expect(error).toBeInstanceOf(ReadingError);
      }
    });
    fc.assert(property, { seed: 12, numRuns: 1000 });
  });

  test.each(["1", " ", "[", "1:11 ", "wordle", "🟩", "a: ", "\n"])("a long run of %j", (piece) => {
    expect(readChat(`Ann: ${WON}\n${piece.repeat(100_000)}x`).posts).toHaveLength(1);
  });
});
