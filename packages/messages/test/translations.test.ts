import { moduleOf } from "@wordie/config/messages";
import { setUp } from "@wordie/core";
import { LANGUAGES } from "@wordie/core/internal";
import { afterEach, expect, test } from "vitest";
import { errorOf, TODAY } from "../../core/test/table.ts";
import { compare, faultOf, TRANSLATIONS } from "../scripts/catalogue.js";
import { decimal, describe, describeError, locale, optionsText, siteText } from "../src/index.ts";
import { translate } from "../src/site-languages.ts";
import { translatorOf } from "../src/translate.ts";

afterEach(() => translate("en"));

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

test("a language takes over the same functions, with its own plurals and numbers, and gives them back", async () => {
  const { tool } = siteText;
  const values = { min: 5, max: 5, span: 0, boards: 1 };
  const tooFew = (found) => describe({ code: "tooFewWords", values: { ...values, found } });
  await translate("de");
  expect([tool.stats(), locale()]).toEqual(["Statistik", "de"]);
  expect([tooFew(1), tooFew(1234)]).toEqual([
    expect.stringContaining("1 Wort "),
    expect.stringContaining("1.234 Wörter"),
  ]);
  await translate("en");
  expect([tool.stats(), locale()]).toEqual(["Statistics", "en-GB"]);
  expect(describeError(errorOf(() => setUp("wordie", { language: "xx" }, TODAY)))).toMatch(
    /^The language must be en, .* not "xx"/,
  );
});

test("a figure has its language's decimal mark", async () => {
  expect([decimal(3.5), decimal(3.4212, 3)]).toEqual(["3.50", "3.421"]);
  await translate("de");
  expect([decimal(3.5), decimal(3.4212, 3)]).toEqual(["3,50", "3,421"]);
});

test("a message that a language lacks is English, whatever language came before", async () => {
  const area = { won: () => "won", lost: () => "lost" };
  const { translate } = translatorOf({
    areas: { area },
    translations: {
      de: async () => ({
        default: { "area.won": () => "gewonnen", "area.lost": () => "verloren" },
      }),
      fr: async () => ({ default: { "area.won": () => "gagné" } }),
    },
  });
  await translate("de");
  await translate("fr");
  expect([area.won(), area.lost()]).toEqual(["gagné", "lost"]);
});

test("a message of nothing but numbers is text", async () => {
  expect(optionsText.turns.value({ value: 6 })).toBe("6");
  const source = moduleOf({ lone: "{a}", joined: "{a}{b}" }, "en");
  const { lone, joined } = new Function(source.replace("export default", "return"))();
  expect([lone({ a: 1 }), joined({ a: 1, b: 2 })]).toEqual(["1", "12"]);
});
