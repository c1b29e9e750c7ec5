import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { define, loadCommon, loadList, loadSchedule, loadTheme } from "../src/index.ts";

const LENGTHS = [4, 5, 6, 7, 8, 9, 10, 11];
const hash = (words) => createHash("sha256").update(words.join(" ")).digest("hex").slice(0, 16);
const isCommon = async (word) => (await loadCommon(word.length)).includes(word);

describe.each(LENGTHS)("the lists of %i letters", (length) => {
  test("hold each word once, in lower case and of that length", async () => {
    const { common, dictionary, suggestions } = await loadList(length);
    const shape = new RegExp(`^[a-z]{${length}}$`);
    for (const words of [common, dictionary, suggestions]) {
      expect(words.length).toBeGreaterThan(1000);
      expect(new Set(words).size).toBe(words.length);
      expect(words.filter((word) => !shape.test(word))).toEqual([]);
    }
  });

  test("accept every secret and suggestion, and suggest the secrets in their order", async () => {
    const list = await loadList(length);
    const secrets = new Set(list.common);
    expect(list.suggestions.filter((word) => secrets.has(word))).toEqual(list.common);
    expect(list.suggestions.filter((word) => !list.has(word))).toEqual([]);
    expect(list.has("q".repeat(length))).toBe(false);
  });

  test("define at least nine secrets in ten, each in one short line", async () => {
    const common = await loadCommon(length);
    const definitions = (await Promise.all(common.map(define))).filter(Boolean);
    expect(definitions.length).toBeGreaterThan(common.length * 0.9);
    expect(definitions.filter((text) => !/^[ -~]{3,140}$/.test(text))).toEqual([]);
    expect(definitions.filter((text) => /ethnic slur|offensive (term|name)/.test(text))).toEqual(
      [],
    );
  });
});

test.each([3, 12, 5.5, Number.NaN])("there is no list of %s letters", async (length) => {
  await expect(loadList(length)).rejects.toMatchObject({ code: "bad-length" });
});

test("without a length, the secrets are those of every length", async () => {
  expect(await loadCommon()).toEqual((await Promise.all(LENGTHS.map(loadCommon))).flat().sort());
});

test("commoner words come first, whether or not they are secrets", async () => {
  const { suggestions } = await loadList(5);
  const places = ["about", "years", "apple", "abbey", "soare"].map((w) => suggestions.indexOf(w));
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(places).not.toContain(-1);
});

test.each(["years", "boxes", "tried", "asked", "firemen", "harry", "spake", "gonna", "colour"])(
  "%s is a good guess but never a secret",
  async (word) => {
    expect((await loadList(word.length)).has(word)).toBe(true);
    expect(await isCommon(word)).toBe(false);
  },
);

test.each(["greed", "chaos", "species", "glass", "price", "emoji"])(
  "%s is a secret, whatever it looks like",
  async (word) => expect(await isCommon(word)).toBe(true),
);

test.each(["lynch", "lynched", "bitch", "gypsy", "dykes", "squaw"])(
  "a deny-listed word is accepted but never dealt, suggested or defined (%#)",
  async (word) => {
    const list = await loadList(word.length);
    expect(list.has(word)).toBe(true);
    expect(list.common).not.toContain(word);
    expect(list.suggestions).not.toContain(word);
    expect(await define(word)).toBeUndefined();
  },
);

test("the secrets change only on purpose, since seeds deal from them", async () => {
  expect(hash(await loadCommon())).toBe("5f8efc4cefce39aa");
});

test("so do the themes and the easy level", async () => {
  const themes = ["animals", "body", "clothes", "food", "home", "nature", "travel"];
  const names = ["easy", ...themes.flatMap((theme) => [theme, `${theme}-easy`])].sort();
  expect(hash((await Promise.all(names.map(loadTheme))).flat())).toBe("f2d365627275fe55");
});

test.each(["janky", "fudgy", "flowy", "runup", "unsee", "vacay", "laggy", "sudoku"])(
  "the everyday word %s is accepted, and no secret",
  async (word) => {
    expect((await loadList(word.length)).has(word)).toBe(true);
    expect(await isCommon(word)).toBe(false);
  },
);

test("the withheld words are exactly those accepted but never suggested", async () => {
  const { dictionary, suggestions, withheld } = await loadList(5);
  expect([...suggestions, ...withheld].sort()).toEqual(dictionary);
  expect(withheld).toContain("queer");
});

describe("facts", () => {
  test.each([
    ["about", { scowl: 35, subtitles: 100, form: null, everyday: false }],
    ["years", { scowl: 35, subtitles: 100, form: "s" }],
    ["tried", { scowl: 35, form: "ed" }],
    ["greed", { form: null }],
    ["chaos", { form: null }],
    ["zoppo", { scowl: null, subtitles: 0, form: null, everyday: false }],
    ["zymes", { scowl: null, form: "s" }],
    ["janky", { scowl: null, everyday: true }],
    ["plant", { severalSenses: true, inPrint: true, unfit: false }],
    ["kazoo", { subtitles: 10, severalSenses: false, inPrint: false }],
    ["death", { unfit: true }],
    ["unlit", { scowl: 60, subtitles: 0 }],
  ])("%s has its own", async (word, facts) => {
    expect((await (await loadList(5)).loadFacts()).get(word)).toMatchObject(facts);
  });

  test("are known of every five-letter word, and of no other length", async () => {
    const [five, six] = [await loadList(5), await loadList(6)];
    const facts = await five.loadFacts();
    expect(five.dictionary.filter((word) => !facts.get(word))).toEqual([]);
    expect((await six.loadFacts()).size).toBe(0);
  });
});

describe("definitions", () => {
  test.each([
    ["taco", /tortilla/],
    ["TIGER", /feline/],
    ["chess", /board game/],
    ["began", /^form of begin: /],
    ["geese", /^plural of goose: /],
    ["hoping", /^form of hope: /],
    ["strew", /scattering$/],
    ["knish", /turnover/],
    ["igloo", /snow/],
    ["emoji", /picture/],
    ["ramen", /noodles/],
    ["armadillo", /mammal/],
    ["mission", /assignment/],
    ["planet", /^any celestial body/],
    ["alligator", /reptile/],
    ["feather", /bird/],
  ])("%s gets its everyday sense", async (word, meaning) => {
    expect(await define(word)).toMatch(meaning);
  });

  test("every secret has one, and so every daily", async () => {
    const secrets = await loadCommon();
    const definitions = await Promise.all(secrets.map(define));
    expect(secrets.filter((_, at) => !definitions[at])).toEqual([]);
  });

  test.each(["", "qqqqq", "a.*", "zoppo", "x".repeat(40)])("%j has none", async (word) => {
    expect(await define(word)).toBeUndefined();
  });
});

describe("daily schedules", () => {
  test.each([
    ["wordie", "3fcbc648ee9f8961"],
    ["durdle", "2f849e182fa26a75"],
    ["hangman", "249fb923dc88633d"],
  ])("%s's is the same in every release", async (game, frozen) => {
    expect(hash(await loadSchedule(game))).toBe(frozen);
  });

  test.each([
    ["wordie", /^[a-z]{5}$/],
    ["durdle", /^[a-z]{5}$/],
    ["hangman", /^[a-z]{6,10}$/],
  ])("%s's has four years of secrets without a repeat", async (game, shape) => {
    const schedule = await loadSchedule(game);
    const secrets = new Set(await loadCommon());
    expect(schedule).toHaveLength(1461);
    expect(new Set(schedule).size).toBe(1461);
    expect(schedule.filter((word) => !secrets.has(word) || !shape.test(word))).toEqual([]);
  });

  test("a word's days in Wordie and Durdle are at least 30 apart", async () => {
    const [wordie, durdle] = await Promise.all([loadSchedule("wordie"), loadSchedule("durdle")]);
    const gaps = wordie.map((word, day) => Math.abs(durdle.indexOf(word) - day));
    expect(gaps.filter((gap) => gap < 30 || gap > wordie.length - 30)).toEqual([]);
  });
});
