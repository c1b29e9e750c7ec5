import { expect, test } from "vitest";
import { dealGame, errorOf, NOON, shelfOf } from "../../core/test/games.ts";
import { ask } from "../src/coach/coach.ts";
import { think } from "../src/coach/tasks.ts";
import {
  codeOf,
  reviewInputOfCode,
  reviewInputOfGame,
  reviewInputOfText,
} from "../src/review/index.ts";
import { addTyped, enteredRowsOf, withMarks, withoutRow } from "../src/solve/rows.ts";

const room = { shelf: shelfOf(), clock: () => NOON };

test("a word alone gets the colours already known, and cannot change the length", () => {
  const { entered, guessed } = addTyped(enteredRowsOf("light:BGGGG", {}), "NIGHT");
  expect([entered.text, guessed]).toEqual(["light:BGGGG night:BGGGG", true]);
  expect(errorOf(() => addTyped(enteredRowsOf("", {}), "cran")).message).toContain("have 5");
  expect(addTyped(enteredRowsOf("", {}), "cran:BBBB").entered.puzzles[0].length).toBe(4);
});

test("of several boards, one takes rows only while it is unsolved", () => {
  const { entered } = addTyped(enteredRowsOf("", { boards: 2 }), "light night");
  const solved = enteredRowsOf(withMarks(entered, 0, 0, "GGGGG"), entered.options);
  expect(solved.text).toBe("light:GGGGG,BBBBB night:BBBBB");
  expect(withMarks(solved, 0, 0, "BGGGG")).toBe("light:BGGGG,BBBBB night:BGGGG,BBBBB");
  expect(withoutRow(solved, 0)).toBe("night:BBBBB,BBBBB");
});

test("a review's code opens the same game, and shows none of its words", async () => {
  const typed = reviewInputOfText(
    { typed: "crane crane", word: "perky", hard: true, odds: "even" },
    room,
  );
  const { game } = (await dealGame("hangman", { word: "match" })).play(..."zmatch");
  for (const subject of [typed, reviewInputOfGame(game, room)]) {
    const code = codeOf(subject);
    const opened = reviewInputOfCode(code, room);
    const { rules, secrets, moves } = subject.game;
    expect(code).not.toMatch(/crane|perky|match/);
    expect(opened.game).toMatchObject({ rules, secrets, moves });
    expect(await opened.loadLists()).toEqual(await subject.loadLists());
  }
});

test("a code that is cut, or holds no finished game, is refused", async () => {
  const { game } = (await dealGame("wordie", { word: "perky" })).play("crane");
  const whole = codeOf(reviewInputOfText({ typed: "crane" }, room));
  const odd = codeOf({ shared: { typed: { typed: 7, turns: [] } } });
  for (const code of ["", "<b>", whole.slice(0, -1), codeOf(reviewInputOfGame(game, room)), odd]) {
    expect(errorOf(() => reviewInputOfCode(code, room)).message).toContain(
      "link to a review is damaged",
    );
  }
});

test("a device too slow for the first look is told so, and then gets the same advice as any other", async () => {
  const answers = ["night", "might", "light", "fight", "sight"];
  const lists = { answers, familiar: [...answers, "lemon"], guesses: ["lemon", "flmns"] };
  const question = { kind: "solve", puzzles: enteredRowsOf("wight:BGGGG", {}).puzzles };
  const coach = { run: async (job, hear) => think(job, hear) };
  const heard = (time) =>
    new Promise((resolve, onFailure) => {
      const recommendations = [];
      const onUpdate = ({ answer, thinking }) => {
        recommendations.push(answer.recommendation);
        if (!thinking) resolve(recommendations);
      };
      ask(coach, { question, lists, time }, { onUpdate, onFailure });
    });
  const [slow, quick] = [await heard({ first: 0, second: 60_000 }), await heard({ first: 60_000 })];
  expect(slow[0].settled).toBe(false);
  expect(slow.at(-1)).toEqual(quick.at(-1));
  expect(slow.at(-1)).toMatchObject({ settled: true, advice: { guess: "lemon" } });
});
