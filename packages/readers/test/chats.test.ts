import fc from "fast-check";
import { strFromU8, strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { ReadingError, readChat, unzipped } from "../src/history/index.ts";

const THREE = "Wordle 1,500 3/6\n\n⬛🟨⬛⬛🟨\n⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩";
const TWO = "Wordle 1,500 2/6\n\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩";
const BOTH = ["Ann 1500 3", "Bob 1500 2"];
const json = (value) => JSON.stringify(value, null, 1);
const scoresIn = (text) =>
  readChat(text, "2025-07-29").posts.map(
    ({ name, number, won, turns }) => `${name} ${number} ${won ? turns : "X"}`,
  );
const whatsApp = (...messages) => messages.map((one) => `28/07/2025, 08:00 - ${one}`).join("\n");

describe("a result", () => {
  test.each([
    `Loved “${THREE}”`,
    `Reacted 😂 to "phew\n${THREE}"`,
    "„Wordle 1,500 3/6…“ gefällt mir",
    "A aimé « Wordle 1,500 3/6 »",
    "Liked 'Wordle 1,500 3/6'",
    `${THREE.replace(/^/gm, "> ")}\nnice`,
    `>>> look\n${THREE}`,
    `[Forwarded from Ann]\n${THREE}`,
    `Ann got this: ${THREE}`,
    `[28/07, 08:00] Cy: ${THREE}`,
    "How did you get Wordle 1,500 3/6 today?",
    "Wordle 1,500 3/6?!",
    "Wow Wordle 1,500 3/6",
    "Wordle 1,500 3/6 is amazing",
    "Wordle 1,500 1/6 would be a dream",
    "Ann's result:\nWordle 1,500 3/6",
    `@Ann\n${THREE.replaceAll("\n", " ")}\nnice`,
    "my sister got Wordle 1,500 1/6",
  ])("in %j is not the writer's", (text) => {
    expect(scoresIn(whatsApp(`Ann: ${THREE}`, `Bob: ${text}`, `Bob: ${TWO}`))).toEqual(BOTH);
    expect(readChat(whatsApp(`Ann: ${THREE}`, `Bob: ${text}`))).toMatchObject({
      posts: [{ name: "Ann" }],
      mentioned: 1,
    });
  });

  test.each([
    `Got it at last ${TWO}`,
    `What a "word" that was\n${TWO}\nit's Ann's turn`,
    `> ${THREE.split("\n")[0]}\n${TWO}`,
    `Beat you Ann!\n${TWO}`,
    "Wordle 1,500 2/6 phew",
    "Today: Wordle 1,500 2/6",
    `Forwarded it to my sister\n${TWO}`,
    "I got Wordle 1,500 2/6",
    "*Wordle 1,500 2/6* <This message was edited>",
  ])("in %j is the writer's", (text) => {
    expect(scoresIn(whatsApp(`Ann: ${THREE}`, `Bob: ${text}`))).toEqual(BOTH);
  });

  test("that copies another's grid counts only if the writer has no other", () => {
    expect(scoresIn(whatsApp(`Ann: ${THREE}`, `Bob: ${THREE}`, `Bob: ${TWO}`))).toEqual(BOTH);
    expect(scoresIn(whatsApp(`Ann: ${THREE}`, `Bob: ${THREE}`))).toHaveLength(2);
  });

  test("with a short remark counts even if another has the same score, but gives way", () => {
    const chat = whatsApp(`Ann: ${THREE}`, "Bob: Wordle 1,500 3/6 wow");
    expect(scoresIn(chat)).toEqual(["Ann 1500 3", "Bob 1500 3"]);
    expect(scoresIn(`${chat}\n${whatsApp(`Bob: ${TWO}`)}`)).toEqual(BOTH);
  });

  test("of a namesake is not the Times', even alone", () => {
    expect(scoresIn(whatsApp("Ann: Bible Wordle 77 3/6"))).toEqual([]);
  });
});

describe("a line above a result", () => {
  const captioned = (...captions) =>
    captions.map((caption, i) => `${caption}\nWordle ${1325 + i} 4/6`).join("\n");

  test("is no player if it is a remark", () => {
    const { posts, isGroup } = readChat(captioned("Phew", "Lucky", "Got it at last", "So close!"));
    expect([posts.map(({ name }) => name), isGroup]).toEqual([Array(4).fill(undefined), false]);
  });

  test("is a player if it is a name, even with a remark under it", () => {
    const { posts, isGroup } = readChat(captioned("Ann", "Bob\nPhew", "Ann\nCrikey", "not bad"));
    expect([posts.map(({ name }) => name), isGroup]).toEqual([["Ann", "Bob", "Ann", "Ann"], true]);
  });

  test("is no player, whatever it says, if no name is first and no puzzle comes twice", () => {
    const { posts, isGroup } = readChat(captioned("", "Crikey", "Yowza"));
    expect([posts.map(({ name }) => name), isGroup]).toEqual([Array(3).fill(undefined), false]);
  });

  test.each([
    [captioned("Ann", "Crikey", "Ann"), ["Crikey"]],
    [captioned("Crikey", "Yowza"), ["Crikey", "Yowza"]],
    [`Ann\n${THREE}\nCrikey\nBob\n${TWO}`, ["Crikey"]],
    [`Ann\n${THREE}\nBob\n${TWO}`, []],
    [`Ann: ${THREE}\nPhew: ${TWO}`, ["Phew"]],
    [captioned("Ann", "Bob", "Ann", "Bob"), []],
  ])("is in doubt as a name, if nothing bears it out (%#)", (text, names) => {
    expect(readChat(text).unsureNames).toEqual(names);
  });

  test("is a player in lower case, if the puzzle has two results", () => {
    expect(scoresIn(`mum\n${THREE}\ndad\n${TWO}`)).toEqual(["mum 1500 3", "dad 1500 2"]);
  });
});

const telegram = (from, text, more = {}) => ({
  type: "message",
  date: "2025-07-28T08:00:00",
  from,
  from_id: `user${from}`,
  text,
  ...more,
});
const TELEGRAM = {
  messages: [
    { type: "service", date: "2025-07-28T07:00:00", actor: "Cy", text: "" },
    telegram("Ann", ["Wordle ", { type: "bold", text: THREE.slice(7) }]),
    telegram("Bob", "Wordle 1,500 1/6", { forwarded_from: "Cy" }),
    telegram("Bob", [{ type: "blockquote", text: "Wordle 1,500 4/6" }, TWO]),
  ],
};
const slack = (user, text, more = {}) => ({
  type: "message",
  ts: "1753690000.1",
  user,
  text,
  ...more,
});
const SLACK = {
  "users.json": [
    { id: "U1", name: "ann", profile: { real_name: "Ann" } },
    { id: "U2", name: "bob", real_name: "Bob", profile: {} },
  ],
  "channels.json": [{ id: "C1", name: "games" }],
  "games/2025-07-28.json": [
    slack("U1", THREE.replaceAll("🟩", ":large_green_square:")),
    slack("U2", "&gt; Wordle 1,500 4/6", { attachments: [{ is_share: true, text: THREE }] }),
    slack("U2", "Wordle 1,500 5/6", { subtype: "channel_topic" }),
  ],
  "games/2025-07-29.json": [slack("U2", TWO, { ts: "1753790000.1" })],
};
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, value]) => [name, strToU8(json(value))])),
    { mtime: "2025-07-30" },
  );
const misencoded = (text) => Buffer.from(text).toString("latin1");
const messenger = (name, text, time) => ({
  sender_name: misencoded(name),
  content: misencoded(text),
  timestamp_ms: 1753690000000 + time,
});
const RECAP = "**Your group is on a 4 day streak!** 🔥 Here are yesterday's results:";
const discord = (id, nickname, content, timestamp = "2025-07-28T08:00:00+00:00") => ({
  timestamp,
  content,
  author: { id, name: `user${id}`, nickname },
});
const DISCORD = {
  messages: [
    discord("1", "Ann", THREE),
    {
      ...discord("9", "Wordle", `${RECAP}\n👑 2/6: <@2>`, "2025-07-29T07:00:00+00:00"),
      mentions: [{ id: "2", name: "user2", nickname: "Bob" }],
    },
  ],
};
const SHEETS = [
  "Name;Date;Score\nAnn;28.07.2025;3/6\nBob;28.07.2025;2/6\nCy;28.07.2025;",
  'Our scores,,\n\nPlayer,Wordle #,Guesses\nAnn,"1,500",3\nBob,"1,500",2*\n,,',
  "Date\tAnn\tBob\tAverage\n7/28/2025\t3\t2\t2\n7/29/2025\t-\t\t",
  "Number,Name,Date,Wordle\n1,Ann,2025-07-28,3\n2,Bob,2025-07-28,2",
  "Puzzle,Ann,Bob,Remarks\n1500,3,２,checked",
  "Name,1500,1501\nAnn,3,\nBob,2,",
  "nombre,fecha,intentos\nAnn,2025-07-28,3\nBob,2025-07-28,2",
  `Author,Content,Quote\nAnn,"${THREE}",\nBob,"${TWO}","${THREE}"`,
  `Ann,"${THREE}"\nBob,"${TWO}"`,
  "Ann\tWordle 1,500 3/6\nBob\tWordle 1,500 2/6",
];

describe("an export", () => {
  test.each([
    ["Telegram", json(TELEGRAM)],
    ["a whole Telegram account", json({ chats: { list: [TELEGRAM] } })],
    ["Slack, zipped", strFromU8(unzipped(zipOf(SLACK)))],
    ["Discord, with a recap", json(DISCORD)],
    [
      "Discord, as text",
      `[7/28/2025 8:00 AM] Ann (pinned)\n${THREE}\n\n[7/28/2025 8:01 AM] Bob\n{Forwarded Message}\nWordle 1,500 1/6\n\n[7/28/2025 9:00 AM] Bob\nnote: easy\n${TWO}`,
    ],
    ["Teams, copied", `[7/28 8:00 AM] Ann\n${THREE}\n like 1\n[7/28 8:05 AM] Bob\n${TWO}`],
    [
      "Messenger's encrypted chats",
      json({
        messages: [
          { senderName: "Ann", text: THREE, timestamp: 1 },
          { senderName: "Bob", text: TWO, timestamp: 2 },
        ],
      }),
    ],
    [
      "a record on each line",
      `{"name":"Ann","puzzle":1500,"score":3}\n{"name":"Bob","puzzle":1500,"score":2}\n`,
    ],
  ])("of %s says who wrote what", (_, text) => expect(scoresIn(text)).toEqual(BOTH));

  test("of WhatsApp loses no message, however long it is", () => {
    const posts = Array.from({ length: 1500 }, (_, n) => `Ann: ${TWO.replace("1,500", n)}`);
    const read = readChat(whatsApp(...posts.flatMap((post) => [post, "Bob: well done"])));
    expect([read.posts.filter(({ marks }) => marks).length, read.isGroup]).toEqual([1500, true]);
  });

  test("of Messenger is read oldest first, across its files, with its letters mended", () => {
    const zip = zipOf({
      "inbox/family/message_1.json": { messages: [messenger("Zoë 🌻", TWO, 2)] },
      "inbox/family/message_2.json": { messages: [messenger("Zoë 🌻", THREE, 1)] },
    });
    expect(readChat(strFromU8(unzipped(zip))).posts).toMatchObject([
      { name: "Zoë 🌻", marks: ["BYBBY", "BGBBB", "GGGGG"] },
      { turns: 2 },
    ]);
  });

  test("keeps two people of one name apart, and one who is renamed together", () => {
    const messages = [
      discord("1", "Annie", THREE),
      discord("2", "Ann", TWO),
      discord("1", "Ann", "hi"),
    ];
    expect(scoresIn(json({ messages }))).toEqual(["Ann 1500 3", "Ann (2) 1500 2"]);
  });

  test.each(SHEETS)("as the sheet %j gives its scores", (text) => {
    expect(scoresIn(text)).toEqual(BOTH);
    expect(scoresIn(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`)).toEqual(BOTH);
  });

  test("as a sheet names the rows that it cannot read", () => {
    const text = "name,puzzle,score\nAnn,1500,X\nBob,1500,12\n,1500,3\nCy,soon,3";
    expect([scoresIn(text), readChat(text).badRows]).toEqual([["Ann 1500 X"], [3, 4, 5]]);
  });

  test.each([
    [json([{ by: "Ann", said: THREE }]), "who wrote what"],
    [json([{ author: { name: "Ann" }, text: THREE }]), "who wrote what"],
    [json([telegram("Ann", THREE), { by: "Bob", text: TWO }]), "who wrote what"],
    ["- from: Ann\n  text: Wordle 1,500 3/6", "who wrote what"],
    ["puzzle,friend,points\n1500,Ann,3\n1500,Bob,4", "columns are not known"],
    [json([THREE, TWO]), "who wrote what"],
    [json(TELEGRAM).slice(0, -9), "cut off"],
    [`<!DOCTYPE html><div class="from_name">Ann</div><div class="text">${THREE}</div>`, "JSON"],
    [`when,by,said\n2025-07-28,Ann,"${THREE}"\n2025-07-28,Bob,"${TWO}"`, "columns are not known"],
    ["1,Ann,Wordle 1500 3/6\n2,Bob,Wordle 1500 2/6", "columns are not known"],
    [`name,text\nAnn,"${THREE}\nBob,hello`, "cut off"],
    ["name,date,score\nAnn,03/04/2025,3", "day or the month first"],
  ])("%j is refused, and not read as loose text", (text, cause) => {
    expect(() => readChat(text)).toThrow(cause);
  });

  test.each([
    ["ChatExport/messages.html", "JSON"],
    ["xl/workbook.xml", "CSV"],
  ])("zipped as %s is refused", (name, wayOut) => {
    expect(() => unzipped(zipOf({ [name]: "" }))).toThrow(wayOut);
  });
});

test.each([
  `Ann\n  8:00 AM\n${THREE}\nBob\n:palm_tree:  8:10 AM\n${TWO}`,
  `> Ann:\n${THREE}\n\n> Bob:\n${TWO}`,
  "Timestamp,Your name,Wordle number,Number of guesses\n7/28/2025 8:00:01,Ann,1500,3\n7/28/2025 8:10:01,Bob,1500,2",
])("%j says whose each result is", (text) => {
  expect(scoresIn(text)).toEqual(BOTH);
});

test("results of games that are not known are counted, and never taken", () => {
  const others = ["Wordle (DE)", "6mal5.com", "Bible Wordle"].map(
    (title) => `Bob: ${TWO.replace("Wordle 1,500", `${title} 77`)}`,
  );
  expect(readChat(whatsApp(`Ann: ${THREE}`, ...others))).toMatchObject({
    posts: [{ name: "Ann" }],
    unknown: 3,
  });
  const inPieces = ["Wordle ", { type: "phone", text: "1 500" }, THREE.slice(12)];
  expect(readChat(json([telegram("Ann", inPieces)]))).toMatchObject({ posts: [{}], unknown: 0 });
});

describe("a recap of Discord's Wordle app", () => {
  const recap = `${RECAP}\n👑 2/6: @Bob\nX/6: @Ann Lee @c\\_y`;

  test.each([
    "Wordle APP — 7/29/2025 7:00 AM",
    "Wordle\nAPP\n — 29/07/2025 07:00",
    "Wordle APP — Today at 7:00 AM",
    "[7/29/2025 7:00 AM] Wordle#2092",
  ])("under %j is of the day before", (byline) => {
    expect(scoresIn(`${byline}\n${recap}`)).toEqual(["Bob 1500 2", "Ann Lee 1500 X", "c_y 1500 X"]);
  });

  test("is left out without its date", () => {
    expect(readChat(recap)).toMatchObject({ posts: [], undated: 1 });
  });
});

describe("whatever is done to an export, it is read or refused with a message", () => {
  const pieces = fc.constantFrom(
    ...'"{}[],:\n\t>“9-',
    "null",
    "1e99",
    "99/99/99",
    "Wordle 1 1/6",
    "",
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), pieces), { minLength: 1, maxLength: 4 });
  const texts = [
    ...[TELEGRAM, DISCORD, Object.values(SLACK), [messenger("Zoë", TWO, 1)]].map(json),
    ...SHEETS,
    whatsApp(`Ann: ${THREE}`, `Bob: Yay ${TWO}`),
    `Wordle APP — 7/29/2025 7:00 AM\n${RECAP}\n2/6: @Bob`,
    `Ann\nPhew\n${THREE}\nBob - Wordie #3: won in 2 of 5 turns.`,
  ];

  function expectReadOrRefused(read) {
    try {
      for (const { number, turns } of read().posts) {
        expect(Number.isInteger(number) && number >= 0 && turns >= 0).toBe(true);
      }
    } catch (error) {
      if (!(error instanceof ReadingError)) throw error;
    }
  }

  test("as text", () => {
    const property = fc.property(fc.constantFrom(...texts), edits, (text, changes) => {
      const characters = [...text];
      for (const [at, gone, put] of changes) characters.splice(at % characters.length, gone, put);
      expectReadOrRefused(() => readChat(characters.join(""), "2025-07-29"));
    });
    fc.assert(property, { seed: 20, numRuns: 1000 });
  });

  test("as a zip of several files", () => {
    const zip = zipOf(SLACK);
    const property = fc.property(fc.nat(zip.length - 1), fc.nat(255), (at, byte) =>
      expectReadOrRefused(() => readChat(strFromU8(unzipped(zip.with(at, byte))))),
    );
    fc.assert(property, { seed: 20, numRuns: 200 });
  });

  test.each(['"', "“", "'", " '", ",", "A", "Ann\n", "#1: ", "(", "<", "@", "> "])(
    "with a long run of %j",
    (piece) => {
      const run = piece.repeat(50_000);
      for (const text of [whatsApp(`Ann: ${TWO}\n${run}`), `Ann\n${TWO}\n${run}\n${THREE}`]) {
        expect(readChat(text).posts[0]).toMatchObject({ name: "Ann", turns: 2 });
      }
    },
  );
});
