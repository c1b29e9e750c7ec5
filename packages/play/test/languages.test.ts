import { review } from "@wordie/core/coach";
import { describeLeft, english as t } from "@wordie/messages";
import { loadCommon, loadList, loadSchedule } from "@wordie/words";
import { expect, test } from "vitest";
import { passOn } from "../src/challenges/index.ts";
import { reviewInputOfGame } from "../src/review/index.ts";
import { dailyProgress } from "../src/stats/index.ts";
import { openWindow, storeInMemory } from "./platform.ts";

const TODAY = "2026-03-09";

function newPlayer(liked = {}, store = Object.assign(storeInMemory(), { liked })) {
  const loadFile = (id) => window.archive.loadList(id);
  const loadPast = async () => ["crane"];
  const window = openWindow(store, {
    shelf: { loadCommon, loadList, loadSchedule, loadFile, loadPast },
  });
  return {
    ...window,
    secrets: () => window.dealt().secrets,
    language: () => window.shown().rules.language?.code,
  };
}

test.each([
  ["es", "árbol", "ÁRBOL", "árbol"],
  ["fr", "cœur", "coeur", undefined],
  ["de", "größe", "GRÖSSE", undefined],
  ["pt", "lição", "lic\u0327a\u0303o", "lição"],
])(
  "in %s, %s is found by %s and then shown with its accents",
  async (language, word, typed, accented) => {
    const { open, play, shown } = newPlayer();
    await open({ language, word });
    expect(shown().view.boards[0].accented).toBeUndefined();
    await play(typed);
    expect(shown().view.status).toBe("won");
    expect(shown().view.boards[0].accented).toBe(accented);
  },
);

test.each([[[..."señor"]], [[..."sen\u0303or"]], [[..."se1or"]], [[..."SÉÑÓR"]]])(
  "the keys %j type SEÑOR",
  async (keys) => {
    const { open, controller } = newPlayer();
    await open({ language: "es" });
    for (const key of keys) await controller.type(key);
    expect(controller.state.draft).toBe("señor");
  },
);

test("a preferred language deals its own words, never past answers, and the next game keeps it", async () => {
  const { open, play, controller, shown, secrets, language } = newPlayer({ language: "de" });
  await open({ boards: 4 });
  expect([shown().list, language()]).toEqual(["common", "de"]);
  expect(await loadCommon(5, { language: "de" })).toEqual(expect.arrayContaining(secrets()));
  await play("crane", "bäume");
  expect(shown().view.guesses).toEqual(["bäume"]);
  await open({ language: "en", daily: true });
  await play("!");
  await controller.playAgain();
  expect([language(), secrets()]).toEqual([undefined, ["crane"]]);
});

test.each([{ seed: "7" }, { daily: "2026-02-01" }, { challenge: "" }])(
  "the link %j deals the same game whatever language is preferred",
  async (link) => {
    const [english, spanish] = [newPlayer(), newPlayer({ language: "es" })];
    await english.open({ word: "perky" });
    const query = "challenge" in link ? { challenge: passOn(english.dealt()) } : link;
    for (const { visit } of [english, spanish]) await visit(query);
    expect([spanish.language(), spanish.secrets()]).toEqual([undefined, english.secrets()]);
  },
);

test("each language has its own daily, address and streak", async () => {
  const { visit, play, judge, archive, secrets } = newPlayer();
  await visit({ language: "fr" });
  expect([secrets(), judge.query]).toEqual([
    [(await loadSchedule("wordie", { language: "fr" }))[67]],
    { language: "fr" },
  ]);
  await play(...secrets());
  await visit();
  await play("!");
  const standings = ["fr", "en", "pt"].map((code) => dailyProgress(archive, "wordie", TODAY, code));
  expect(await Promise.all(standings)).toEqual([
    { today: "won", streak: 1 },
    { today: "lost", streak: 0 },
    { today: undefined, streak: 0 },
  ]);
});

test.each(["wordie", "hangman"])(
  "the evil host of %s ends on a word as it is written",
  async (game) => {
    const [plain, written] = await Promise.all(
      [false, true].map((written) => loadCommon(5, { language: "fr", written })),
    );
    const ends = [];
    for (const seed of [..."abcdefgh"]) {
      const { open, play, shown, store } = newPlayer();
      await open({ language: "fr", evil: true, length: 5, seed }, { game });
      await play(...(game === "wordie" ? ["matin", "lourd"] : [..."aio"]), "!");
      const { secrets, written: [shownAs] = secrets } = shown().finished;
      expect([shownAs, store.records]).toEqual([
        written[plain.indexOf(secrets[0])],
        [shown().finished],
      ]);
      ends.push(shownAs);
    }
    expect(ends.join("")).toMatch(/[^a-z]/);
  },
);

test("a player's own list keeps its Ñ, and loses no word to an accent", async () => {
  const { open, archive, secrets } = newPlayer();
  const { id } = await archive.saveList(["niños", "árbol"]);
  await open({ language: "es", words: id, boards: 2, length: 5 });
  expect(secrets().toSorted()).toEqual(["arbol", "niños"]);
});

test("the coach's hints win a German game in German words, from the lists that its review has", async () => {
  const window = newPlayer();
  const { open, play, controller, shown } = window;
  await open({ language: "de", word: "kürze" });
  while (!shown().finished) {
    await controller.hint();
    await play(controller.state.hint.advice.guess);
  }
  expect(shown().view.status).toBe("won");
  const { answers } = await reviewInputOfGame(shown().finished, window).loadLists();
  expect(answers.toSorted()).toEqual((await loadCommon(5, { language: "de" })).toSorted());
});

test.each([
  ["wordie", { language: "es", word: "razon" }, ["razas", "razon"], "RAZÓN"],
  ["hangman", { language: "pt", word: "coração" }, [..."coar", "!"], "CORAÇÃO"],
  ["hangman", { list: ["ice cream", "ice crown"] }, [..."ic", "!"], "ICE CREAM, ICE CROWN"],
])("a review of %s with %o lists its words as written", async (game, options, guesses, shown) => {
  const window = newPlayer();
  const words = options.list && (await window.archive.saveList(options.list)).id;
  await window.open({ ...options, words }, { game });
  await window.play(...guesses);
  const subject = reviewInputOfGame(window.shown().finished, window);
  const reviewed = review(subject.game, await subject.loadLists(), { anyWord: false });
  expect(describeLeft(t, reviewed.turns.at(-1), reviewed).join()).toContain(shown);
});
