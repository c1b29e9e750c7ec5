import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  decodeText,
  describeSkipped,
  MAX_WORD_FILE_BYTES,
  parseWordFile,
  WordsError,
} from "../src/index.ts";
import { madeUpWords } from "./site.ts";

const parse = (content) => parseWordFile(Buffer.from(content));
const utf16 = (text) => Buffer.from(text, "utf16le");
const CONTROL = /[\p{Cc}\p{Cf}]/u;

test.each(
  Object.entries({
    "one to a line": "apple\nmarch\nkiwi\n",
    "on one line": "apple march kiwi",
    "with CRLF": "apple\r\nmarch\r\nkiwi\r\n",
    "with CR alone": "apple\rmarch\rkiwi",
    "with tabs and odd spaces": " apple\tmarch\u00a0\u3000kiwi\u200b ",
    "with commas": "apple, march,kiwi,",
    "with semicolons": "apple;march; kiwi",
    "with empty rows": "\n\n,,\napple,,\n\nmarch,,\n;;\nkiwi,,\n\n",
    "in any case": "APPLE\nMarch\nkIwI",
    "with a byte-order mark and CRLF": "\ufeffapple\r\nmarch\r\nkiwi",
    "joined from files with marks": "\ufeffapple\n\ufeffmarch\n\ufeffkiwi",
    "in UTF-16LE": utf16("\ufeffapple\r\nmarch\r\nkiwi"),
    "in UTF-16BE": utf16("\ufeffapple\r\nmarch\r\nkiwi").swap16(),
    "in Windows-1252": Buffer.from("\x93apple\x94\xa0\x91march\x92 kiwi", "latin1"),
    "in double quotes": '"apple","march","kiwi"',
    "in single quotes": "'apple', 'march', 'kiwi'",
    "in curly quotes": "“apple” ‘march’ „kiwi“",
    "in one pair of quotes": '"apple, march, kiwi"',
    "as a JSON array": '["apple", "march", "kiwi"]',
    "as a Python list": "['apple', 'march', 'kiwi']",
    "with ISO dates": "2026-01-05,apple\n2026-01-06T09:30:00Z,march\n2026-01-07 09:30,kiwi",
    "with slashed dates": "apple\t5/1/26 9:30 PM\nmarch\t6/1/26 9:30 AM\nkiwi\t7.1.2026",
    "with spelled dates": '"Jan 5, 2026",apple\n6 March 2026,march\nSunday 7th June 2026,kiwi',
    "with spreadsheet dates": "05-Jan-26;apple\n6-Mar;march\nJun-26;kiwi",
    "with dates that have no year": "Jan 5,apple\n6 March,march\nJune 7th,kiwi",
    "with numbers": '1. apple 0.5\n2) march "1,204"\n#3 kiwi 2e-5',
    "with a rank and a count": "1 apple 2026\n2 march 2011\n3 kiwi 1999",
    "with bullets": "- apple\n- march\n• kiwi",
    "under Word": "Word\napple\nmarch\nkiwi",
    "on one line under words": '"words"\napple march kiwi',
    "under a title": "\nMy favourite words\n\napple\nmarch\nkiwi",
    "under a header": "date,word\n2026-01-05,apple\n2026-01-06,march\n2026-01-07,kiwi",
    "under a title, with a foreign phrase": "My list\napple\ncrème brûlée\nmarch\nkiwi",
    "under a header with a number sign": "#;Word\n1;apple\n2;march\n3;kiwi",
    "under a header with a nameless column": ",word\n0,apple\n1,march\n2,kiwi",
    "under Excel's separator line": "sep=;\r\nword;count\r\napple;1\r\nmarch;2\r\nkiwi;3",
    "ending in Ctrl-Z": "apple\r\nmarch\r\nkiwi\x1a",
  }),
)("a file saved %s gives the same words as a clean one", (_, content) => {
  expect(parse(content).words).toEqual(["apple", "march", "kiwi"]);
});

test.each([
  ["fruit\napple\nkiwi", ["fruit", "apple", "kiwi"]],
  ["apple pear\nkiwi fig\nlime", ["apple", "pear", "kiwi", "fig", "lime"]],
  ["word game", ["word", "game"]],
  ["apple\nword", ["apple", "word"]],
  ["1 April\n2 May\n3 June", ["april", "may", "june"]],
])("a line that is no header is kept: %j", (text, words) => {
  expect(parse(text)).toMatchObject({ words, header: undefined });
});

test("repeats count as loaded, and the distinct words keep the file's order", () => {
  expect(parse("pear Apple PEAR a")).toMatchObject({
    words: ["pear", "apple", "pear", "a"],
    distinct: ["pear", "apple", "a"],
  });
});

test("many thousand words, each twice, are all kept and listed once", () => {
  const words = madeUpWords(17_000);
  const file = parse(`${words.join(" ")} ${words.toReversed().join(" ")}`);
  expect(file).toMatchObject({ words: [...words, ...words.toReversed()], distinct: words });
});

test("no date is read as a word, wherever it falls in a very long line", () => {
  const file = parse('"Jan 5, 2026",fig,6 March;'.repeat(20_000));
  expect(file).toMatchObject({ distinct: ["fig"], reasons: { numbers: 40_000, notLetters: 0 } });
});

describe("what was left out", () => {
  test("entries with anything but a to z are skipped, and said to be", () => {
    const file = parse("ISO9000 low-level it's Apple");
    expect(file).toMatchObject({ words: ["apple"], skipped: 3 });
    expect(describeSkipped(file)).toBe(
      "Skipped 3 entries: 3 with characters other than a to z (ISO9000, low-level, it's).",
    );
  });

  test("letters that only lower-case to a to z are not a to z", () => {
    expect(parse("\u212aiwi café fig").words).toEqual(["fig"]);
  });

  test("numbers and a header are told apart from other entries", () => {
    expect(describeSkipped(parse("date,word\n2026-01-05,apple"))).toBe(
      "Skipped 1 entry: 1 number or date. Left out the first line as a header: date,word",
    );
  });

  test("a clean file has nothing to report", () => {
    expect(describeSkipped(parse("apple\npear"))).toBeUndefined();
  });

  test("a file's escape sequences and long entries never reach the terminal", () => {
    const text = describeSkipped(parse(`a \x1b[2J title\napple\n\x1b[31m\u202e${"é".repeat(999)}`));
    expect(text).not.toMatch(CONTROL);
    expect(text.length).toBeLessThan(200);
  });
});

test.each([
  ["file-empty", ""],
  ["file-empty", "\ufeff \r\n"],
  ["file-binary", Buffer.from("PK\x03\x04\x14\0\0\0apple", "latin1")],
  ["file-binary", Uint8Array.from({ length: 255 }, (_, byte) => byte + 1)],
  ["file-binary", "{\\rtf1\\ansi apple pear}"],
  ["file-binary", utf16("apple\nkiwi")],
  ["no-words", "1 2 3"],
  ["no-words", "яблоко груша"],
  ["file-too-large", new Uint8Array(MAX_WORD_FILE_BYTES + 1)],
])("a file without words is refused as %s (%#)", (code, content) => {
  expect(() => parse(content)).toThrow(expect.objectContaining({ name: "WordsError", code }));
});

test("text is decoded without its byte-order mark", () => {
  for (const bytes of [Buffer.from("\ufeff{é}"), utf16("\ufeff{é}"), utf16("\ufeff{é}").swap16()]) {
    expect(decodeText(bytes)).toBe("{é}");
  }
});

test.each(["é", "ñu", "BMW café", "🟩", "яблоко", `${"apple\n".repeat(200_000)}café`])(
  "UTF-8 is read as UTF-8, however short it is or late its first accent comes (%#)",
  (text) => expect(decodeText(Buffer.from(text)) === text).toBe(true),
);

test.each(["café", "niño\nárbol\n", `${"apple\n".repeat(200_000)}größe\n`])(
  "Windows-1252 keeps its accents (%#)",
  (text) => expect(decodeText(Buffer.from(text, "latin1")) === text).toBe(true),
);

test("Windows-1252 keeps its curly quotes, dashes and ligatures", () => {
  expect(decodeText(Buffer.from("\x93c\x9cur\x94 \x96 \x80", "latin1"))).toBe("“cœur” – €");
});

describe("fuzzing", () => {
  const runs = { seed: 20260101, numRuns: 1500 };
  const word = fc.stringMatching(/^[a-zA-Z]{1,12}$/);
  const junk = fc
    .tuple(word, fc.constantFrom(..."_@\x1bé\u202e"), word)
    .map((parts) => parts.join(""));

  test("any bytes give words of a to z or an error of ours, in printable text", () => {
    const pieces = fc.constantFrom(
      ..."a Z 7 , ; ' \" \n \r \t \x1b \x9b \ufeff é May 2026".split(" "),
      " ",
    );
    const text = fc.string({ unit: pieces, maxLength: 60 }).map((chars) => Buffer.from(chars));
    const check = (bytes) => {
      try {
        const file = parseWordFile(bytes);
        const lowerCase = /^[a-z]+( [a-z]+)*$/.test(file.words.join(" "));
        return lowerCase && !CONTROL.test(describeSkipped(file) ?? "");
      } catch (error) {
        return error instanceof WordsError && !CONTROL.test(error.message);
      }
    };
    fc.assert(fc.property(fc.oneof(fc.uint8Array({ maxLength: 200 }), text), check), runs);
  });

  test("every entry is either loaded, in order, or counted as skipped", () => {
    const gap = fc.constantFrom(" ", ",", ";", "\t", "\n", "\r\n", '","');
    const rows = fc.array(fc.tuple(fc.oneof(word, junk), gap), { maxLength: 8 });
    const encode = fc.constantFrom(Buffer.from, (text) => utf16(`\ufeff${text}`));
    const check = (entries, save) => {
      const file = parse(save(`first\n${entries.flat().join("")}`));
      const kept = entries.map(([entry]) => entry).filter((entry) => /^[a-z]+$/i.test(entry));
      expect(file.words).toEqual(["first", ...kept.map((entry) => entry.toLowerCase())]);
      expect(file.skipped).toBe(entries.length - kept.length);
    };
    fc.assert(fc.property(rows, encode, check), runs);
  });

  test.each(["a", "'", "1", "1 ", "1-", "\n", "May 1 ", "["])(
    "two megabytes of %j do not hang the reader",
    (unit) => {
      const text = `apple\n${unit.repeat(2e6 / unit.length)}é`;
      expect(parse(text).words[0]).toBe("apple");
    },
  );
});

test("a list of bare words reads the same as one with a stray space, whatever its first word", () => {
  const line = fc.constantFrom(
    "word",
    "words",
    "title",
    "clue",
    "english",
    "a",
    "apple",
    "may",
    "",
  );
  const property = fc.property(fc.array(line, { maxLength: 8 }), (lines) => {
    const text = [...lines, "kiwi"].join("\n");
    expect(parse(text)).toEqual(parse(`${text} `));
  });
  fc.assert(property, { seed: 20261231, numRuns: 300 });
});
