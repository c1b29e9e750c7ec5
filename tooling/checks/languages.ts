// Plays every five-letter secret of each language but English on the coach's hints, in five turns.
// Usage: tsx --conditions=wordie-source checks/languages.ts
import { listsForLength, readPuzzle } from "@wordie/core/coach";
import { solveBoards, usualEffort } from "@wordie/core/coach/internal";
import { LANGUAGES } from "@wordie/core/internal";
import * as words from "@wordie/words";
import { follow } from "./follow.ts";

const TURNS = 5;
const solving = { effort: usualEffort(), adviceOnly: true };

for (const code of LANGUAGES.slice(1)) {
  const puzzle = readPuzzle("", { turns: TURNS, language: code });
  const lists = await listsForLength(5, words, { language: puzzle.language });
  const { lost, summary } = follow(lists.answers, TURNS, (_, rows) => {
    return solveBoards([{ ...puzzle, rows }], lists, solving).counsel?.advice.guess as string;
  });
  console.log(`${code}: ${summary}`);
  if (lost.length > 0) {
    console.error(`FAILED the hints lose ${lost.join(" ")}`);
    process.exitCode = 1;
  }
}
