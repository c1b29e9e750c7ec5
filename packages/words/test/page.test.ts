import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WordsError } from "../src/index.ts";
import { readPastAnswers, updatePastAnswers } from "../src/node.ts";
import { extractAnswers } from "../src/past-answers/parse-page.ts";
import { items, madeUpWords, pageAround, pageOf, scratchFolder } from "./site.ts";

const words = madeUpWords(240);
const page = pageOf(words);
const [front, back] = [words.slice(0, 120), words.slice(120)];
const TITLE = "<h2>All Wordle answers</h2>";
const extract = (html) => extractAnswers(Buffer.from(html));
const each = (markup) => words.map((word) => markup(word.toUpperCase())).join("");
const listOf = (markup) => pageAround(`${TITLE}<ul>${each(markup)}</ul>`);

test.each(
  Object.entries({
    "as the site writes it": page,
    "with markup in the items": listOf((w) => `<li> <a href="/"><b>${w}</b></a>&nbsp;\u200b</li>`),
    "with notes on repeats": listOf((w) => `<li>${w} (twice)</li><li>${w}*</li>`),
    "with only starred items": listOf((w) => `<li>${w}*</li>`),
    "without closing tags on items": listOf((w) => `<li>${w}`),
    "in lower case": page.toLowerCase(),
    "in UTF-16": Buffer.from(`\ufeff${page}`, "utf16le"),
    "without its last closing tags": page.replace("</body></html>", ""),
    "split by an advert": pageAround(
      `${TITLE}<ul>${items(front)}</ul><aside><h2>Ad</h2><ul><li>DEALS</li></ul></aside><ul>${items(back)}</ul>`,
    ),
    "under subheadings": pageAround(
      `${TITLE}<h3>2025</h3><ul>${items(front)}</ul><h3>2026</h3><ul>${items(back)}</ul>`,
    ),
    "under a heading for each letter": pageAround(
      `${TITLE}<h2>A</h2><ul>${items(front)}</ul><h2>B</h2><ul>${items(back)}</ul>`,
    ),
    "under a new heading": pageAround(`<h3>Every word so far</h3><ol>${items(words)}</ol>`),
    "under no heading": `<ul><li>GAMES</li></ul><ul>${items(words)}</ul><ul><li>SLATE</li></ul>`,
    "in a table": pageAround(`${TITLE}<table>${each((w) => `<tr><td>March<td>${w}`)}</table>`),
  }),
)("a list %s gives exactly its answers", async (_, html) => {
  expect(await extract(html)).toEqual(words);
});

test.each([
  ["no-answers", "under 100 words", pageOf(words.slice(0, 99))],
  ["no-answers", "with its words in a paragraph", pageAround(`${TITLE}<p>${words.join(" ")}</p>`)],
  [
    "no-answers",
    "with no section that holds nearly all its words",
    pageAround(`<h2>2025</h2><ul>${items(front)}</ul><h2>2026</h2><ul>${items(back)}</ul>`),
  ],
  [
    "no-answers",
    "whose titled section is only the first of several",
    pageAround(`${TITLE}<ul>${items(front)}</ul><h2>More</h2><ul>${items(back)}</ul>`),
  ],
  ["no-answers", "saved as a web archive", `From: <Saved>\r\nMIME-Version: 1.0\r\n\r\n${page}`],
  ["page-cut-off", "cut off in its list", page.slice(0, page.length * 0.8)],
])("%s: a page %s is refused", async (code, _, html) => {
  await expect(extract(html)).rejects.toMatchObject({ code });
});

test("a page of many thousand headings is searched to its end", async () => {
  expect(await extract("<h2>News</h2><li>LINKS</li>".repeat(20_000) + page)).toEqual(words);
});

describe("a saved page", () => {
  const update = (content) => {
    const env = { WORDIE_HOME: scratchFolder(), WORDIE_OFFLINE: "1" };
    const from = join(env.WORDIE_HOME, "page.html");
    if (content !== undefined) writeFileSync(from, content);
    return { env, from, result: updatePastAnswers({ from, env }) };
  };

  test("is read and cached even when offline", async () => {
    const { env, from, result } = update(page);
    expect(await result).toMatchObject({ words, added: 240, source: from });
    expect(await readPastAnswers({ env })).toMatchObject({ words, source: from });
  });

  test.each([
    ["file-missing", undefined],
    ["file-empty", ""],
    ["file-too-large", " ".repeat(10_000_001)],
  ])("can be refused as %s", async (code, content) => {
    await expect(update(content).result).rejects.toMatchObject({ code });
  });
});

describe("fuzzing", () => {
  const runs = { seed: 20260101, numRuns: 300 };
  const outcome = (html) =>
    extract(html).catch((error) => {
      expect(error).toBeInstanceOf(WordsError);
      expect(error.message).toMatch(/^[ -~]+$/);
    });

  test("a page cut off anywhere gives all its answers or none", async () => {
    const check = async (end) => {
      expect((await outcome(page.slice(0, end))) ?? words).toEqual(words);
    };
    await fc.assert(fc.asyncProperty(fc.nat(page.length), check), runs);
  });

  test("a damaged page gives an error of ours or distinct five-letter words", async () => {
    const markup = "< > </ul> <li> <h2> </div> <!-- <script> <svg> &#27; <![CDATA[ \x1b[2J";
    const scrap = fc.oneof(fc.constantFrom(...markup.split(" ")), fc.string({ unit: "binary" }));
    const edits = fc.array(fc.tuple(fc.nat(page.length), fc.nat(20), scrap), { maxLength: 8 });
    const check = async (changes) => {
      let html = page;
      for (const [at, cut, text] of changes) html = html.slice(0, at) + text + html.slice(at + cut);
      const found = (await outcome(html)) ?? [];
      expect(found).toEqual([...new Set(found)].filter((word) => /^[a-z]{5}$/.test(word)));
    };
    await fc.assert(fc.asyncProperty(edits, check), runs);
  });

  test.each([
    "<div>",
    "<ul><li>",
    "<li>ABACK",
    "</p>",
    "</x>",
    "<!---->",
    "<a b ",
    "&amp;",
    "<svg/>",
  ])("ten megabytes of %s are refused without a hang", async (unit) => {
    const html = "<b>".repeat(150) + unit.repeat(9_990_000 / unit.length);
    await expect(extract(html)).rejects.toBeInstanceOf(WordsError);
  });
});
