import { moduleOf } from "@wordie/config/messages";
import { setUp } from "@wordie/core";
import { LANGUAGES } from "@wordie/core/rules";
import { expect, test } from "vitest";
import { errorOf, TODAY } from "../../core/test/games.ts";
import { messagesOf } from "../generated/coded.js";
import { compare, faultOf, TRANSLATIONS } from "../scripts/catalogue.js";
import { coded, decimal, describeError, racesText } from "../src/index.ts";
import { english, loadTranslator } from "../src/site.ts";
import { englishWith, loaderWith } from "../src/translator.ts";

test("every language of words has a catalogue", () => {
  expect(["en", ...TRANSLATIONS]).toEqual(LANGUAGES);
});

test.each(TRANSLATIONS)(
  "%s has every message, and each can stand in for its English",
  (language) => {
    const { faults, missing } = compare(language);
    expect([...faults]).toEqual([]);
    expect([...missing.keys()], "Messages with no translation").toEqual([]);
  },
);

test.each([
  ["{n} Züge", "{count} turns", /arguments \(n\).*\(count\)/],
  ["Züge", "{count} turns", /arguments \(\)/],
  ["{on, select, wahr {an} other {aus}}", "{on, select, true {on} other {off}}", /no case "wahr"/],
  ["{n, plural, few {wenige} other {viele}}", "{n}", /few/],
  ["{n, plural, one {ein}", "{n}", /./],
  ["Alt", undefined, /no such message/],
])("%s is no translation of %s", (message, english, fault) => {
  expect(faultOf(message, english, "de")).toMatch(fault);
});

test("one process speaks every language at once, each with its own plurals and numbers", async () => {
  const [en, de, ...others] = await Promise.all(["en", "de", "es", "fr", "pt"].map(loadTranslator));
  const values = { min: 5, max: 5, span: 0, boards: 1 };
  const tooFew = (found) => de.say(coded("core.tooFewWords", { ...values, found }));
  expect([de.site.tool.stats(), de.locale]).toEqual(["Statistik", "de"]);
  expect([tooFew(1), tooFew(1234)]).toEqual([
    expect.stringContaining("1 Wort "),
    expect.stringContaining("1.234 Wörter"),
  ]);
  expect([en.site.tool.stats(), en.locale]).toEqual(["Statistics", "en-GB"]);
  const error = errorOf(() => setUp("wordie", { language: "xx" }, TODAY));
  expect(describeError(en, error)).toMatch(/^The language must be en, .* not "xx"/);
  expect(new Set([en, de, ...others].map((t) => describeError(t, error))).size).toBe(5);
});

test("a figure has its language's decimal mark", async () => {
  const de = await loadTranslator("de");
  expect([decimal(english, 3.5), decimal(english, 3.4212, 3)]).toEqual(["3.50", "3.421"]);
  expect([decimal(de, 3.5), decimal(de, 3.4212, 3)]).toEqual(["3,50", "3,421"]);
});

test("a message that a language lacks is English, whatever language came before", async () => {
  const own = { own: { won: () => ["won"], lost: () => ["lost"] } };
  const loadTranslator = loaderWith(englishWith(own), own, {
    de: async () => ({
      default: { own: { won: () => ["gewonnen"], lost: () => ["verloren"] } },
    }),
    fr: async () => ({ default: { own: { won: () => ["gagné"] } } }),
  });
  await loadTranslator("de");
  const french = await loadTranslator("fr");
  expect([french.own.won(), french.own.lost()]).toEqual(["gagné", "lost"]);
});

test("a message of nothing but numbers is text", async () => {
  expect(english.options.turns.value({ value: 6 })).toBe("6");
  const source = moduleOf({ lone: "{a}", joined: "{a}{b}" }, "en");
  const { lone, joined } = messagesOf(new Function(source.replace("export default", "return"))());
  expect([lone({ a: 1 }), joined({ a: 1, b: 2 })]).toEqual(["1", "12"]);
});

test("an imported area speaks each translator's language, and so do its coded messages", async () => {
  const de = await loadTranslator("de");
  const sent = structuredClone(racesText.coded("friend"));
  expect([english.say(sent), racesText(english).friend()]).toEqual(["Friend", "Friend"]);
  expect(de.say(sent)).toBe(racesText(de).friend());
  expect(de.say(sent)).not.toBe("Friend");
});

test("an error from a worker is worded where its area's English was never loaded", () => {
  const error = { message: "No board.", coded: { area: "elsewhere", code: "none", values: {} } };
  expect(describeError(english, error)).toBe("No board.");
});
