import type { HangmanView, Rules, View, WordView } from "@wordie/core";
import type { Advice } from "@wordie/core/coach";
import { type KindName, lettersShown, presetOf } from "@wordie/core/rules";
import { describeRules, speakKnowledge, titleOf } from "@wordie/messages";
import type { PlayerGame } from "@wordie/play/game";
import { t } from "../../../platform/translator.ts";
import type { Palette } from "../../../ui/palette.ts";

/** How one kind of game reads line by line, and as JSON. */
interface Transcript<Own extends View = View> {
  /** Whether stdout holds a set script and no more: no welcome, and all else on stderr. */
  isScripted: boolean;
  introduction(view: Own, shown: PlayerGame): string[];
  /** The game so far, where the introduction does not give it. */
  rows(view: Own, palette: Palette): string[];
  reply(view: Own, palette: Palette): string[];
  refusal(view: Own, message: string): string;
  /** The lines that lead up to the prompt, and last the prompt. */
  prompt(view: Own): string[];
  beforeEnd: string[];
  startFields(view: Own): object;
  guessFields(view: Own, turn: number): object;
  letterFields(advice: Advice): object;
}

const words: Transcript<WordView> = {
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

const RULE = "-------------";

const hangman: Transcript<HangmanView> = {
  isScripted: true,
  introduction: ({ shown, letters, guesses }) => [
    t.terminal.lines.hangmanWelcome(),
    t.terminal.lines.hangmanLength({ length: (letters ?? shown).length }),
    ...(guesses.length > 0 || letters ? [t.terminal.lines.hangmanSoFar({ shown })] : []),
  ],
  rows: () => [],
  reply({ turns, shown }) {
    const { guess = "", hit = false, hint } = turns.at(-1) ?? {};
    const free = hint ? [t.games.hangman.freeHint({ letter: hint })] : [];
    const isWrongWord = !hit && guess.length > 1;
    return [
      (isWrongWord ? t.terminal.lines.hangmanWrongWord : t.terminal.lines.hangmanReply)({
        hit,
        shown,
      }),
      ...free,
    ];
  },
  refusal: ({ shown }, message) => `${message}: ${shown}`,
  prompt: ({ turnsLeft, available }) => [
    RULE,
    t.terminal.lines.hangmanLeft({ count: turnsLeft }),
    t.terminal.lines.hangmanAvailable({ letters: available }),
    t.terminal.lines.hangmanPrompt(),
  ],
  beforeEnd: [RULE],
  startFields: ({ shown, letters, rules }) => ({
    length: (letters ?? shown).length,
    ...(letters && { shown }),
    turns: rules.guesses,
    hints: rules.hints,
  }),
  guessFields({ turns, rules }, turn) {
    const misses = turns.slice(0, turn + 1).filter(({ hit }) => !hit).length;
    return { ...turns[turn], turnsLeft: rules.guesses - misses };
  },
  letterFields: ({ letter, chance }) => ({ letter, chance }),
};

const TRANSCRIPTS: Record<KindName, Transcript> = { words, hangman };

export const transcriptOf = ({ game }: Rules) => TRANSCRIPTS[presetOf(game).kind];
