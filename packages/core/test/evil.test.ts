import fc from "fast-check";
import { expect, test } from "vitest";
import { getGuessedWord, giveUp, loadLexicon, play, score, viewOf } from "../src/index.ts";
import { dealGame, listOf, NOON, shelfOf } from "./games.ts";

const count = (text, letter) => text.split(letter).length - 1;

function sizesBy(words, reply) {
  const sizes = {};
  for (const word of words) sizes[reply(word)] = (sizes[reply(word)] ?? 0) + 1;
  return sizes;
}

test("each reply keeps the most words, reveals the least, and stays true to the end", () =>
  fc.assert(
    fc.asyncProperty(listOf(4), fc.constantFrom("wordle", "durdle"), async (common, rule) => {
      const options = { evil: true, length: 4, rule };
      const session = await dealGame("wordie", options, { shelf: shelfOf({ common }) });
      const replies = [];
      let possible = common;
      for (const guess of common) {
        const view = viewOf(session.play(guess).game);
        const { marks } = view.boards[0].rows.at(-1);
        const sizes = sizesBy(possible, (word) => score(guess, word, rule));
        const rank = (m) => -sizes[m] * 100 + count(m, "G") * 10 + count(m, "Y");
        expect(rank(marks)).toBe(Math.min(...Object.keys(sizes).map(rank)));
        replies.push({ guess, marks });
        expect(view.boards[0].rows).toEqual(replies);
        possible = possible.filter((word) => score(guess, word, rule) === marks);
        if (view.status !== "playing") break;
      }
      expect(viewOf(session.game)).toMatchObject({ status: "won", secrets: possible });
    }),
  ));

test("in Hangman too, and its hint is the letter that most of the words lack", () =>
  fc.assert(
    fc.asyncProperty(listOf(4, "abcdefg"), fc.boolean(), async (common, hints) => {
      const shelf = shelfOf({ common: [...common, "longer"] });
      const session = await dealGame("hangman", { evil: true, length: 4, hints }, { shelf });
      const turns = [];
      let possible = common;
      while (viewOf(session.game).status === "playing") {
        const guess = viewOf(session.game).available[0];
        const view = viewOf(session.play(guess).game);
        const turn = view.turns.at(-1);
        const reply = turn.shown.replace(new RegExp(`[^${guess}]`, "g"), "_");
        const sizes = sizesBy(possible, (word) => getGuessedWord(word, guess));
        const rank = (shown) => -sizes[shown] * 10 + count(shown, guess);
        expect(rank(reply)).toBe(Math.min(...Object.keys(sizes).map(rank)));
        possible = possible.filter((word) => getGuessedWord(word, guess) === reply);
        expect(turn.hint !== null).toBe(hints && !turn.hit);
        if (turn.hint) {
          const lacking = (letter) => possible.filter((word) => !word.includes(letter));
          const most = Math.max(...Array.from(view.available, (letter) => lacking(letter).length));
          expect(lacking(turn.hint).length).toBeGreaterThanOrEqual(most);
          possible = lacking(turn.hint);
        }
        turns.push(turn);
        expect(view.turns).toEqual(turns);
        expect(possible).toContain(session.game.secrets[0]);
      }
    }),
  ));

test("words that have Hangman's hinted letter are dropped", async () => {
  // Every letter after A is in some word, so the hint is B, and the stand-in itself must go.
  const others = ["cdefghijj", "klmnopqrs", "tuvwxyzzz"];
  const { game, lexicon } = await dealGame("hangman", { evil: true });
  for (const extra of "cdefghij") {
    const words = [`b${extra.repeat(8)}`, ...others];
    const next = play(
      { ...game, secrets: [words[0]] },
      "a",
      { ...lexicon, pool: words },
      NOON,
    ).game;
    expect(next.moves).toEqual([{ guess: "a", hint: "b" }]);
    expect(next.secrets[0]).not.toContain("b");
  }
});

test("between replies that reveal as much, the choice never depends on the list's order", async () => {
  const { game } = await dealGame("wordie", { evil: true, length: 4 });
  const pool = ["axxx", "xbxx"];
  for (const standIn of pool) {
    const lexicon = { pool, inDictionary: () => true };
    expect(play({ ...game, secrets: [standIn] }, "abcd", lexicon, NOON).game.secrets).toEqual([
      "xbxx",
    ]);
  }
});

test("the evil host gives no hint when every letter left is in every word", async () => {
  const session = await dealGame("hangman", { evil: true });
  const game = { ...session.game, secrets: ["bcdefghijklmnopqrstuvwxyz"] };
  expect(play(game, "a", session.lexicon, NOON).game.moves).toEqual([{ guess: "a" }]);
});

test("a game goes on truthfully on a device that lacks its list", async () => {
  const { game } = await dealGame("wordie", { evil: true });
  const moved = { ...game, list: "file-gone", secrets: ["zzzzy"], moves: [{ guess: "perky" }] };
  const lexicon = await loadLexicon(moved, shelfOf());
  const next = play(moved, "crane", lexicon, NOON).game;
  expect(lexicon.pool).toContain("candy");
  expect(viewOf(next).boards[0].rows[0]).toEqual(viewOf(moved).boards[0].rows[0]);
});

test("a seeded evil game ends on the same word whatever order the list is in", async () => {
  const common = ["aaaa", "bbbb", "cccc", "dddd", "eeee", "abab", "baba"];
  const end = async (words) => {
    const options = { evil: true, length: 4, seed: "x" };
    const session = await dealGame("wordie", options, { shelf: shelfOf({ common: words }) });
    return viewOf(giveUp(session.play("abab", "baba").game, NOON)).secrets;
  };
  expect(await end(common)).toEqual(await end(common.toReversed()));
});
