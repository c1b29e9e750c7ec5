// Plays every five-letter secret of each language but English on the coach's hints, in five turns.
// Usage: tsx --conditions=wordie-source checks/languages.ts
import { listsForLength, readPuzzle, solve } from "@wordie/core/coach";
import { LANGUAGES } from "@wordie/core/rules";
import * as words from "@wordie/words";
import { follow } from "./follow.ts";

const TURNS = 5;
const solving = { adviceOnly: true };

for (const code of LANGUAGES.slice(1)) {
  const puzzle = readPuzzle("", { turns: TURNS, language: code });
  const lists = await listsForLength(5, words, { language: puzzle.language });
  const { lost, summary } = follow(lists.answers, TURNS, (_, rows) => {
    return solve([{ ...puzzle, rows }], lists, solving).recommendation?.advice.guess as string;
  });
  console.log(`${code}: ${summary}`);
  if (lost.length > 0) {
    console.error(`FAILED the hints lose ${lost.join(" ")}`);
    process.exitCode = 1;
  }
}
