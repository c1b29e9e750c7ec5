import type { WordView } from "@wordie/core";
import { lettersShown } from "@wordie/core/rules";
import { describeRules, speakKnowledge, titleOf } from "@wordie/messages";
import { t } from "../../../platform/translator.ts";
import type { Transcript } from "./transcript.ts";

export const words: Transcript<WordView> = {
  isScripted: false,
  introduction: ({ rules, status }, shown) => [
    t.terminal.lines.heading({
      title: titleOf(t, shown),
      rules: describeRules(t, rules).join(", "),
    }),
    ...(status === "playing" ? [t.terminal.lines.keys()] : []),
  ],
  rows: ({ guesses, boards }, palette) =>
    guesses.map((guess, turn) => {
      const rows = boards.map(({ rows }) => rows[turn]);
      const [first] = boards;
      const only = first && rows[0] && { ...rows[0], guess: lettersShown(first, turn) ?? guess };
      if (only && boards.length === 1) {
        return palette.colour ? `${palette.row(only)} ${only.marks}` : palette.row(only);
      }
      const marks = rows.map((row, i) => `${i + 1}:${row?.marks ?? "-".repeat(guess.length)}`);
      return `${guess.toUpperCase()} ${marks.join(" ")}`;
    }),
  reply: (view, palette) => [
    ...words.rows(view, palette),
    ...(view.status === "playing" ? [speakKnowledge(t, view)] : []),
  ],
  refusal: (_view, message) => `${message}.`,
  prompt: ({ guesses, rules }) => [
    t.terminal.lines.prompt({ turn: guesses.length + 1, turns: rules.turns ?? 0 }),
  ],
  beforeEnd: [],
  startFields({ rules: { rule, length, turns, boards, hard } }) {
    return { rule, length, turns, boards, hard };
  },
  guessFields: ({ guesses, boards, rules: { turns } }, turn) => ({
    guess: guesses[turn],
    marks: boards.map(({ rows }) => rows[turn]?.marks ?? null),
    turnsLeft: turns === null ? null : turns - turn - 1,
  }),
  letterFields: ({ letter, place }) => ({ letter, place }),
};
