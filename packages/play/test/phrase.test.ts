import { createHash } from "node:crypto";
import { english } from "@wordie/messages";
import { expect, test } from "vitest";
import { cipherOf } from "../src/mailboxes/encryption.ts";
import { readServerUrl } from "../src/server/index.ts";
import { accessOf, linkOf, newPhrase, readPhrase } from "../src/sync/phrase.ts";
import { PHRASE_WORDS } from "../src/sync/phrase-words.ts";

const PHRASE =
  "notice regime fabric bypass behind trendy clause beaver laptop fluffy pocket payoff";
const WORDS = PHRASE.split(" ");
const problemOf = (words) => english.say(readPhrase(words.join(" ")).problem);

test("the words and what a phrase opens never change", () => {
  expect(new Set(PHRASE_WORDS).size).toBe(1031);
  expect(createHash("sha256").update(PHRASE_WORDS.join()).digest("hex")).toMatchInlineSnapshot(
    `"8f9dd39f9630c7ba79f678fd04cd56e856dae2a8d2cd5a1f57290c692cae9c3b"`,
  );
  const access = accessOf("https://example.org/", PHRASE);
  expect(access).toMatchInlineSnapshot(`
    {
      "key": "4ef045ded9ab0cba94d703326aeb477a",
      "name": "8ee4be46014148164828a45738a20f04",
      "server": "https://example.org/",
      "tokens": [
        "055cbbc85954dc77e596c060ff41c4e7",
      ],
    }
  `);
  expect(
    cipherOf(access.key).open(
      "owner",
      "6b9-XgUju9Gxb8ATw8SuzVNtSqruiIX3o1M9zCZoARq-FokEDn5H6x90_3IZJYzOJqs5TodmkFUZSoW3eTd6EArTrBi8Xca--aRymMnp37UZJDbwhGJCHP45rE_CcRBLA0X-_LOxNvXIK2fgGbY91m3o9TTGiIhPnOtCHlqyP--qtv4S7tfwT-x3opoN1wpOzpIOmV0hh8a2G8DILjSm77NSpdjOSDZV",
    ),
  ).toEqual(["crane"]);
});

test("a new phrase is read back, however it is typed, and from its link", () => {
  const phrases = Array.from({ length: 200 }, newPhrase);
  expect(new Set(phrases).size).toBe(200);
  for (const phrase of phrases) expect(readPhrase(phrase)).toEqual({ phrase });
  const numbered = WORDS.map((word, i) => `${i + 1}. ${word.toUpperCase()}`).join(",\n");
  expect(readPhrase(numbered)).toEqual({ phrase: PHRASE });
  const server = "http://192.168.1.4:3000/games/";
  expect(linkOf(server, PHRASE)).toBe(`${server}sync/#${WORDS.join("-")}`);
  expect(readPhrase(linkOf(server, PHRASE))).toEqual({ phrase: PHRASE, server });
});

test("a wrong word is caught and named, wherever it is", () => {
  for (const [i, own] of WORDS.entries()) {
    for (const other of PHRASE_WORDS.filter((word, n) => word !== own && n % 20 === i)) {
      expect(problemOf(WORDS.with(i, other))).toContain(`Word ${i + 1} of the phrase, "${other}"`);
    }
    expect(problemOf(WORDS.with(i, own.slice(1)))).toMatch(new RegExp(`^Word ${i + 1}\\b`));
  }
  expect(problemOf(WORDS.with(2, "gadren"))).toContain('Did you mean "garden"?');
  expect(problemOf(WORDS.slice(1))).toBe("A phrase has 12 words, and this has 11.");
});

test("any two words that change places are caught", () => {
  for (const [i, a] of WORDS.entries()) {
    for (const [j, b] of WORDS.slice(0, i).entries()) {
      expect(problemOf(WORDS.with(i, b).with(j, a))).toContain("not in their order");
    }
  }
});

test("an entry opens only unaltered, under its key, and as its member's", () => {
  const [cipher, value] = [cipherOf("key"), { guess: "crane" }];
  const sealed = cipher.seal("ann", value);
  expect(cipher.open("ann", sealed)).toEqual(value);
  expect(cipher.seal("ann", value)).not.toBe(sealed);
  expect(cipher.seal("ann", { guess: "abracadabra" })).toHaveLength(sealed.length);
  expect(cipher.open("bob", sealed)).toBeUndefined();
  expect(cipherOf("other").open("ann", sealed)).toBeUndefined();
  for (const at of [0, 40, sealed.length - 2]) {
    const altered = [...sealed].with(at, sealed[at] === "A" ? "B" : "A").join("");
    expect(cipher.open("ann", altered)).toBeUndefined();
  }
});

test.each([
  ["example.org", "https://example.org/"],
  [" localhost:3000 ", "http://localhost:3000/"],
  ["192.168.1.4:3000/games", "http://192.168.1.4:3000/games/"],
  ["https://example.org/games//?a#b", "https://example.org/games/"],
  ["on", undefined],
  ["ftp://example.org", undefined],
  ["two words.org", undefined],
])("the server %j is %s", (typed, url) => expect(readServerUrl(typed)).toBe(url));
