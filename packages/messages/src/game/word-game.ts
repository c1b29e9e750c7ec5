import type { Board, Mark, Rule, WordView } from "@wordie/core";
import { countOf, demandsOf } from "@wordie/core/rules";
import { ordinal, spelt } from "../formats.ts";
import { listed, type Translator } from "../translator.ts";
import type { Wording } from "./game.ts";
import { listing, speakRow } from "./marks.ts";

function looseLetter(t: Translator, letter: string, { rows }: Board): string {
  const tried = rows.flatMap(({ guess, marks }) =>
    [...guess].flatMap((l, i) => (l === letter && marks[i] !== "G" ? i + 1 : [])),
  );
  const places = [...new Set(tried)].sort((a, b) => a - b).map((place) => ordinal(t, place));
  const name = letter.toUpperCase();
  return places.length > 0
    ? t.games.words.letterNotAt({ letter: name, places: listed(t, places, "or") })
    : name;
}

/** All that one board's marks have shown. */
function speakBoard(t: Translator, board: Board, rule: Rule): string {
  const { rows, keys, solved } = board;
  if (solved) return t.games.words.solved({ word: rows.at(-1)?.guess.toUpperCase() ?? "" });
  if (rows.length === 0) return t.games.words.nothingKnown();
  const { greens, copies } = demandsOf(rows, rule);
  const placed = [...greens].sort(([a], [b]) => a - b);
  const loose = [...copies].filter(([l, n]) => n > placed.filter(([, g]) => g === l).length);
  const absent = Object.keys(keys).filter((letter) => keys[letter] === "B");
  const at = ([i, l]: [number, string]) =>
    t.games.words.letterAt({ letter: l.toUpperCase(), place: ordinal(t, i + 1) });
  return [
    ...listing(t, t.games.words.inPlace, placed.map(at)),
    ...listing(
      t,
      t.games.words.elsewhere,
      loose.map(([letter]) => looseLetter(t, letter, board)),
    ),
    ...listing(t, t.games.absent, [...absent.sort().join("").toUpperCase()]),
  ].join(" ");
}

const AFTER_SOLVED = "⬜";

/** Boards go side by side in pairs, which is as wide as a phone's message shows. */
function gridOf(boards: readonly Board[], length: number, squares: Record<Mark, string>): string[] {
  const pair = boards.slice(0, 2);
  const height = Math.max(...pair.map(({ rows }) => rows.length));
  const draw = (marks?: string) =>
    marks ? Array.from(marks, (m) => squares[m as Mark]).join("") : AFTER_SOLVED.repeat(length);
  const lines = Array.from({ length: height }, (_, turn) =>
    pair.map(({ rows }) => draw(rows[turn]?.marks)).join(" "),
  );
  return boards.length > 2 ? [...lines, "", ...gridOf(boards.slice(2), length, squares)] : lines;
}

function gridInWords(t: Translator, boards: readonly Board[]): string[] {
  if (boards.length > 1) {
    return boards.map(({ rows, solved }, i) =>
      t.games.words.sharedBoard({ board: i + 1, solved, number: rows.length }),
    );
  }
  return (boards[0]?.rows ?? []).map(({ marks }, i) =>
    t.games.words.sharedGuess({
      number: i + 1,
      placed: countOf(marks, "G"),
      elsewhere: countOf(marks, "Y"),
    }),
  );
}

export const words = (t: Translator): Wording<WordView> => ({
  size: ({ length, turns }) => [
    t.games.words.letters({ length }),
    t.games.words.turns({ turns: turns ?? 0 }),
  ],
  goal: ({ boards, length, turns }) =>
    t.games.words.goal({
      boards,
      boardsSpelt: spelt(t, boards),
      length: spelt(t, length),
      turns: turns ?? 0,
      turnsSpelt: spelt(t, turns ?? 0),
    }),
  instructions: ({ rule }) => [t.games.words.basics(), t.games.words.repeats({ rule })],
  turns: ({ turnsLeft, guesses }) =>
    turnsLeft === null
      ? t.games.words.nextGuess({ number: guesses.length + 1 })
      : t.games.words.turnsLeft({ count: turnsLeft }),
  reply: () => [],
  spokenReply: ({ boards, guesses }) =>
    boards.flatMap(({ rows, solved }, i) => {
      const last = rows[guesses.length - 1];
      if (!last) return [];
      const row = speakRow(t, last);
      return boards.length === 1 ? row : t.games.words.boardReply({ board: i + 1, solved, row });
    }),
  knowledge(view) {
    const boards = view.boards.map((board, i) => {
      const known = speakBoard(t, board, view.rules.rule);
      return view.boards.length > 1 ? t.games.words.board({ board: i + 1, known }) : known;
    });
    return view.turnsLeft === null ? boards : [...boards, words(t).turns(view)];
  },
  end({ status, gaveUp, secrets, written, guesses }) {
    const names = (written ?? secrets ?? []).map((secret) => secret.toUpperCase());
    const values = {
      words: listed(t, names),
      count: names.length,
      guesses: guesses.length,
      gaveUp,
    };
    return status === "won" ? t.games.words.won(values) : t.games.words.lost(values);
  },
  share({ status, rules, guesses, boards }, squares) {
    const [won, used] = [status === "won", guesses.length];
    return {
      score: t.games.words.score({ used: won ? used : "X", limit: rules.turns ?? "∞" }),
      grid: gridOf(boards, rules.length, squares),
      result: won
        ? t.games.words.sharedWin({ used, limit: rules.turns ?? 0 })
        : t.games.words.sharedLoss({ used }),
      words: gridInWords(t, boards),
    };
  },
});
