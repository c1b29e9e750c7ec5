import fc from "fast-check";
import { expect, test } from "vitest";
import { inEnglish } from "../src/coded.ts";
import { loadCommon, parseListFile, WordsError } from "../src/index.ts";

const read = (text, choices?) => parseListFile(Buffer.from(text), "It", choices);
const entriesOf = ({ secrets, clues }) => secrets.map((secret) => [secret, clues.get(secret)]);

/** The first reading, and all that its doubts lead to. */
async function readingsOf(text, choices?) {
  const file = await read(text, choices);
  const others = await Promise.all(file.doubts.map((doubt) => readingsOf(text, doubt.choices)));
  return [entriesOf(file), ...others.flat()];
}

const AWKWARD =
  "word words title Monday February Noun week term clue answer name list English total note question definition spelling";
const word = fc.oneof(
  fc.constantFrom(...AWKWARD.split(" ")),
  fc.constantFrom(...(await loadCommon(6)).slice(0, 500)),
);
const words = fc.uniqueArray(word, { minLength: 4, maxLength: 12 });
/** None spells a secret. */
const CLUES = ["a big red van", "it can fly", "two of us", "hot, dry air", "an old oak", "wet fog"];
const clueAt = (at) => `${CLUES[at % CLUES.length]}${" too".repeat(at / CLUES.length)}`;

const lines = (write) => (all) => all.map((one, at) => write(one, clueAt(at), at + 1)).join("\n");
const inRows = (size, between) => (all) =>
  all.map((one, at) => one + ((at + 1) % size ? between : "\n")).join("");
const under = (top, layOut) => (all) => `${top}\n${layOut(all)}`;
const csv = lines((one, clue) => `${one},"${clue}"`);

const BARE = {
  "one to a line": lines((one) => one),
  "with capitals": lines((one) => one[0].toUpperCase() + one.slice(1)),
  "double spaced": lines((one) => `${one}\n`),
  numbered: lines((one, _, number) => `${number}. ${one}`),
  "with bare numbers": lines((one, _, number) => `${number} ${one}`),
  "with bullets": lines((one) => `• ${one}`),
  "under a heading": under(
    "Week 3",
    lines((one) => one),
  ),
  "under a title": under(
    "Our spellings\n",
    lines((one) => one),
  ),
  "in paragraphs": (all) => inRows(3, "\t")(all).replaceAll("\n", "\n\n").replaceAll("\t", "\n"),
  "between commas": (all) => all.join(", "),
  "between spaces": (all) => all.join(" "),
  "two to a line": inRows(2, ","),
  "three to a line": inRows(3, ", "),
  "in a grid of tabs": inRows(3, "\t"),
  "in a grid of spaces": inRows(3, " "),
  "beside numbers": under(
    "No.;Word",
    lines((one, _, number) => `${number};${one}`),
  ),
  "as JSON": JSON.stringify,
  "as a dictionary": under(
    "12",
    lines((one) => `${one}/SM`),
  ),
};

const CLUED = {
  ...Object.fromEntries(
    [": ", " - ", " = ", " / ", "\t", ";", " | ", " n. ", "/////", "\n"].map((mark) => [
      `with ${JSON.stringify(mark)} before each clue`,
      lines((one, clue) => one + mark + clue),
    ]),
  ),
  "with clues in brackets": lines((one, clue) => `${one} (${clue})`),
  "with clues first": lines((one, clue) => `${clue}\t${one}`),
  "as CSV": csv,
  "numbered, with clues": lines((one, clue, number) => `${number}. ${one}\t${clue}`),
  "under a header": under("Word,Clue", csv),
  "as cards": lines((one, clue) => `Word: ${one}\nClue: ${clue}\n`),
  "as Markdown": under(
    "| Term | Meaning |\n|---|---|",
    lines((one, clue) => `| ${one} | ${clue} |`),
  ),
  "from Anki": under(
    "#separator:tab\n#html:true",
    lines((one, clue) => `<b>${one}</b>\t${clue}`),
  ),
  "as JSON objects": lines((one, clue) => JSON.stringify({ word: one, clue })),
  "as a JSON object": (all) =>
    JSON.stringify(Object.fromEntries(all.map((one, at) => [one, clueAt(at)]))),
};

test.each(Object.entries({ ...BARE, ...CLUED }))(
  "any words %s come back whole, or with a doubt",
  async (name, layOut) => {
    async function check(all: string[]) {
      const meant = all.map((one, at) => [
        one.toLowerCase(),
        name in CLUED ? clueAt(at) : undefined,
      ]);
      const text = layOut(all);
      // That is a header, whatever comes under it.
      fc.pre(
        !/^(?:words?|term|spelling),(?:clue|definition|question)\n/i.test(text) || name in CLUED,
      );
      const readings = await readingsOf(text);
      // A grid under what looks like a title has more readings than its doubts offer.
      if (!/grid|three/.test(name) || readings.length === 1) expect(readings).toContainEqual(meant);
    }
    await fc.assert(fc.asyncProperty(words, check), {
      seed: 20,
      numRuns: 40,
    });
  },
);

const PIECES =
  "word|clue|Word|fig|yam|Ice|sea lion|a big van|Week 3|1. |7|,|, |;|\t|\n|\n|\n|\n| | - |: |:|#|(x)|/a";
const texts = fc
  .array(fc.constantFrom(...PIECES.split("|")), { maxLength: 24, size: "max" })
  .map((pieces) => pieces.join(""));

function forAnyList(check) {
  async function ifRead(text: string) {
    const file = await read(text).catch((error) => void expect(error).toBeInstanceOf(WordsError));
    if (file) await check(text, file);
  }
  return fc.assert(fc.asyncProperty(texts, ifRead), {
    seed: 20,
    numRuns: 400,
  });
}

test("every line that is not empty gives an entry, or is named as left out", () =>
  forAnyList((text, { secrets, clues, leftOut }) => {
    const kept = [...secrets, ...clues.values()].flatMap(
      (one) => one.toLowerCase().match(/[a-z\d]+/g) ?? [],
    );
    const lost = text.split("\n").filter((line, at) => {
      const isKept = kept.some((one) => line.toLowerCase().includes(one));
      return line.trim() && !isKept && !leftOut.some((left) => left.line === at + 1);
    });
    expect(lost).toEqual([]);
  }));

test("the flags that a doubt names give another reading", () =>
  forAnyList(async (text, file) => {
    for (const { withFlags } of file.doubts) {
      const flags = inEnglish(withFlags).matchAll(/--(column|split|skip) (?:"([^"]+)"|(\S+))/g);
      const choices = Object.fromEntries(
        Array.from(flags, ([, name, quoted, bare]) => [name, quoted ?? bare]),
      );
      expect(entriesOf(await read(text, choices))).not.toEqual(entriesOf(file));
    }
  }));
