import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { languageCodes, readLanguage, readWords, speller } from "../scripts/languages/folder.ts";
import { loadCommon, loadList, loadSchedule } from "../src/index.ts";
import { LENGTHS } from "../src/lists/packing.ts";

const GAMES = ["wordie", "durdle", "hangman"] as const;

describe.each(languageCodes())("%s", (language) => {
  const own = readLanguage(language);

  test("has a key for each letter, and no other", () => {
    expect([...own.keyboard.join("")].sort()).toEqual([...own.alphabet].sort());
  });

  test("has 800 secrets of five letters and some of every length, each written as it is spelt", async () => {
    const barred = new Set([
      ...readWords(language, "not-secrets"),
      ...readWords(language, "denied"),
    ]);
    for (const length of LENGTHS) {
      const secrets = await loadCommon(length, { language });
      const written = await loadCommon(length, { language, written: true });
      expect(new Set(secrets).size).toBeGreaterThanOrEqual(length === 5 ? 800 : 100);
      expect(written.map(speller(own))).toEqual(secrets);
      expect(written.filter((word) => barred.has(word))).toEqual([]);
    }
  });

  test("deals only secrets as dailies, none twice in a round, in an order that is frozen", async () => {
    const secrets = new Set(await loadCommon(undefined, { language }));
    const schedules = await Promise.all(GAMES.map((game) => loadSchedule(game, { language })));
    for (const schedule of schedules) {
      expect(new Set(schedule).size).toBe(730);
      expect(schedule.filter((word) => !secrets.has(word))).toEqual([]);
    }
    expect(createHash("sha256").update(schedules.join()).digest("hex")).toMatchSnapshot();
  });
});

test.each([
  ["es", "señor arbol mundo", "tengo niñas", "putas"],
  ["fr", "coeur ecole monde", "avons jolie", "merde"],
  ["de", "glück grund spass", "bäume sagte", "arsch"],
  ["pt", "irmao mundo licao", "somos casas", "porra"],
])(
  "in %s, base forms are secrets and inflections only guesses",
  async (language, bases, forms, rude) => {
    const list = await loadList(5, { language });
    expect(list.common).toEqual(expect.arrayContaining(bases.split(" ")));
    for (const word of [...forms.split(" "), rude]) {
      expect([word, list.has(word), list.common.includes(word)]).toEqual([word, true, false]);
    }
    expect(list.suggestions).not.toContain(rude);
    expect(list.has("which")).toBe(false);
  },
);

test.each([
  ["es", "koala kayak sushi padel email karate whisky selfie tuits kiwis ballet"],
  ["pt", "email emails site online mouse delivery selfie kayak"],
  ["fr", "email selfie emoji hashtag podcast burger weekend"],
  ["de", "email selfie emoji handy chatten sushi podcast"],
])("in %s, everyday loan words are accepted", async (language, words) => {
  for (const word of words.split(" ")) {
    expect([word, (await loadList(word.length, { language })).has(word)]).toEqual([word, true]);
  }
});

test.each([
  ["es", "denos"],
  ["es", "ronca"],
  ["pt", "positivos"],
])("in %s, the withdrawn %s is a guess and no secret", async (language, word) => {
  const list = await loadList(word.length, { language });
  expect([list.has(word), list.common.includes(word)]).toEqual([true, false]);
});

test.each([
  ["es", "2c558fc03f0da1ee"],
  ["fr", "c45b4c29f6f3a231"],
  ["de", "777ea7d7d6de7b0e"],
  ["pt", "1e7c01a00f226a89"],
])(
  "the secrets of %s change only on purpose, since seeds deal from them",
  async (language, hash) => {
    const secrets = await loadCommon(undefined, { language, written: true });
    expect(createHash("sha256").update(secrets.join(" ")).digest("hex").slice(0, 16)).toBe(hash);
  },
);

test("a language that is not here is named, and a list's place in an array is not one", async () => {
  await expect(loadList(5, { language: "constructor" })).rejects.toMatchObject({
    code: "bad-language",
  });
  const [, five] = await Promise.all([4, 5].map(loadList));
  expect(five.has("crane")).toBe(true);
});
