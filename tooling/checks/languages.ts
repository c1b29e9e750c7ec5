// Plays every five-letter secret of each language but English on the coach's hints, in five turns.
// Usage: tsx --conditions=wordie-source checks/languages.ts
import { type Row, score } from "@wordie/core";
import { listsForLength, readPuzzle } from "@wordie/core/coach";
import { solveBoards, usualEffort } from "@wordie/core/coach/internal";
import { LANGUAGES } from "@wordie/core/internal";
import * as words from "@wordie/words";

const solving = { effort: usualEffort(), adviceOnly: true };

for (const code of LANGUAGES.slice(1)) {
  const puzzle = readPuzzle("", { turns: 5, language: code });
  const lists = await listsForLength(5, words, { language: puzzle.language });
  const lost: string[] = [];
  let [total, opener] = [0, ""];
  function play(secrets: readonly string[], rows: Row[]): void {
    const { counsel } = solveBoards([{ ...puzzle, rows }], lists, solving);
    if (!counsel) return void lost.push(...secrets);
    const { guess } = counsel.advice;
    opener ||= guess;
    const groups = new Map<string, string[]>();
    for (const secret of secrets) {
      const marks = score(guess, secret);
      if (secret === guess) total += rows.length + 1;
      else groups.set(marks, [...(groups.get(marks) ?? []), secret]);
    }
    for (const [marks, group] of groups) play(group, [...rows, { guess, marks }]);
  }
  play(lists.answers, []);
  const won = lists.answers.length - lost.length;
  console.log(
    `${code}: ${won} of ${lists.answers.length} won from ${opener}, mean ${(total / won).toFixed(3)}`,
  );
  if (lost.length > 0) {
    console.error(`FAILED the hints lose ${lost.join(" ")}`);
    process.exitCode = 1;
  }
}
