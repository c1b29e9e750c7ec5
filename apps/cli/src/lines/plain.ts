import { type Game, type HangmanView, viewOf, type WordView } from "@wordie/core";
import {
  describeAdvice,
  describeEnd,
  describeFreeHint,
  describeRules,
  plural,
  speakKnowledge,
  titleOf,
} from "@wordie/core/wording";
import type { Front } from "../game/front.ts";
import type { Table } from "../game/table.ts";
import type { Palette } from "../output/palette.ts";
import { print, warn } from "../output/print.ts";
import type { Input } from "./input.ts";

const RULE = "-------------";
const KEYS = "Type ? for a hint, or ! to give up.";

/** Every guess so far, each with its marks as text. */
export function rowLines({ guesses, boards }: WordView, palette: Palette): string[] {
  return guesses.map((guess, turn) => {
    const rows = boards.map(({ rows }) => rows[turn]);
    const [only] = rows;
    if (only && boards.length === 1) {
      return palette.colour ? `${palette.row(only)} ${only.marks}` : palette.row(only);
    }
    const marks = rows.map((row, i) => `${i + 1}:${row?.marks ?? "-".repeat(guess.length)}`);
    return `${guess.toUpperCase()} ${marks.join(" ")}`;
  });
}

function hangmanReply({ turns, shown }: HangmanView): string[] {
  const { hit, hint } = turns.at(-1) ?? {};
  const reply = hit ? "Good guess" : "Oops! That letter is not in my word";
  return [`${reply}: ${shown}`, ...(hint ? [describeFreeHint(hint)] : [])];
}

function introduction(game: Game): string[] {
  const view = viewOf(game);
  if (view.kind === "words") {
    const heading = `${titleOf(game)}: ${describeRules(view.rules).join(", ")}.`;
    return view.status === "playing" ? [heading, KEYS] : [heading];
  }
  return [
    "Welcome to the game, Hangman!",
    `I am thinking of a word that is ${view.shown.length} letters long.`,
    ...(view.guesses.length > 0 ? [`The word so far: ${view.shown}`] : []),
  ];
}

/** Prints what leads up to the prompt, and gives the prompt. */
function promptFor(game: Game): string {
  const view = viewOf(game);
  if (view.kind === "words") {
    const { turns } = view.rules;
    return `Guess ${view.guesses.length + 1}${turns ? ` of ${turns}` : ""}: `;
  }
  const left = plural(view.turnsLeft, "guess", "guesses");
  print(RULE, `You have ${left} left.`, `Available letters: ${view.available}`);
  return "Please guess a letter: ";
}

/** Line by line, with no cursor movement. Hangman's stdout holds its transcript and no more. */
export function plainFront(input: Input, table: Table, palette: Palette): Front {
  function showRows(view: WordView): void {
    const known = view.status === "playing" ? [speakKnowledge(view)] : [];
    if (view.guesses.length > 0) print(...rowLines(view, palette), ...known);
  }

  return {
    begin({ game, notes, notices }) {
      for (const notice of notices) warn(notice);
      const view = viewOf(game);
      print(...introduction(game), ...notes);
      if (view.kind === "words") showRows(view);
      else if (input.isTerminal && view.status === "playing") warn(KEYS);
    },
    async ask(game) {
      const prompt = promptFor(game);
      let line = await input.ask(prompt);
      while (line === "") line = await input.ask(prompt);
      return line;
    },
    guessed(game) {
      const view = viewOf(game);
      if (view.kind === "words") showRows(view);
      else print(...hangmanReply(view));
    },
    refused(game, _guess, { message }) {
      const view = viewOf(game);
      print(view.kind === "hangman" ? `${message}: ${view.shown}` : `${message}.`);
    },
    hinted: async (game, advice) => print(describeAdvice(await advice, viewOf(game).hintStep)),
    notice: warn,
    async end(game) {
      const view = viewOf(game);
      print(...(view.kind === "hangman" ? [RULE] : []), describeEnd(view));
      const { askWhatNext } = await import("./plain-end.ts");
      return askWhatNext(game, input, table, palette);
    },
  };
}
