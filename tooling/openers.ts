// Rewrites the solver's shortlist of first guesses from the built-in lists. Takes a few minutes.
// With a language's code it writes that language's, for five letters: no other list is long enough.
// Usage: tsx --conditions=wordie-source openers.ts [LANGUAGE]
import { writeFileSync } from "node:fs";
import { listsForLength, readPuzzle, searchSpaceFor } from "@wordie/core/coach";
import { languageIn } from "@wordie/core/rules";
import * as shelf from "@wordie/words";
import { OPENERS } from "../packages/core/src/solver/openers.ts";
import type { Plan, Position } from "../packages/core/src/solver/position.ts";
import { createSolver } from "../packages/core/src/solver/solver.ts";

const OUTPUT = new URL("../packages/core/src/solver/openers.ts", import.meta.url);
const LENGTHS = [4, 5, 6, 7, 8, 9, 10, 11];
/**
 * Each round values the guesses left, with this much work each, and keeps the best. A loss counts
 * as so many guesses: few at first, since a longer search saves most of the words a quick one loses.
 */
const ROUNDS = [
  { work: 0, perLoss: 10, keep: 24 },
  { work: 2e8, perLoss: 1e6, keep: 8 },
];

function costOf(plan: Plan, perLoss: number): number {
  const { total, wins } = plan.weighed ?? plan;
  return total - perLoss * wins;
}

function bestOpeners(position: Position, entrants: number): Plan[] {
  const solver = createSolver(position);
  let guesses = solver.shortlist(entrants);
  let plans: Plan[] = [];
  for (const { work, perLoss, keep } of ROUNDS) {
    plans = guesses
      .map((guess) => solver.value(guess, { stop: (done) => done >= work }))
      .sort((a, b) => costOf(a, perLoss) - costOf(b, perLoss))
      .slice(0, keep);
    guesses = plans.map(({ guess }) => guess);
  }
  return plans;
}

const language = languageIn({ language: process.argv[2] });
if (language) {
  // Advice keeps to familiar words, and these dictionaries are mostly inflections.
  const { common } = await shelf.loadList(5, { language: language.code });
  const words = { candidates: common, guesses: common, alphabet: language.alphabet, rows: [] };
  const openers = (["wordle", "durdle"] as const).flatMap((rule) =>
    (["free", "hard"] as const).map((mode) => {
      const plans = bestOpeners(
        { ...words, rule, mode, turnsLeft: rule === "wordle" ? 5 : null },
        60,
      );
      return [`${rule} ${mode} 5`, plans.map(({ guess }) => guess).join(" ")];
    }),
  );
  const file = new URL(
    `../packages/words/languages/${language.code}/openers.json`,
    import.meta.url,
  );
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(openers), null, 2)}\n`);
  process.exit();
}

// The result must not depend on the shortlist that it replaces.
for (const key of Object.keys(OPENERS)) delete OPENERS[key];

const lines: string[] = [];
function addLine(key: string, position: Position, entrants: number): void {
  const plans = bestOpeners(position, entrants);
  const figures = plans.map(({ guess, wins, total }) => `${guess} ${wins}/${total}`);
  console.error(`${key}, ${position.candidates.length} words: ${figures.join(", ")}`);
  const value = `"${plans.map(({ guess }) => guess).join(" ")}",`;
  const line = `  "${key}": ${value}`;
  lines.push(line.length <= 100 ? line : `  "${key}":\n    ${value}`);
}

for (const rule of ["wordle", "durdle"] as const) {
  for (const mode of ["free", "hard"] as const) {
    for (const length of LENGTHS) {
      const { common: candidates, suggestions: guesses } = await shelf.loadList(length);
      const turnsLeft = rule === "wordle" ? 5 : null;
      const position = { candidates, guesses, rule, mode, rows: [], turnsLeft };
      addLine(`${rule} ${mode} ${length}`, position, length <= 5 ? 160 : 40);
    }
  }
}
// Wordle's odds, with no past answers: those are not ours to build in.
const likely = await listsForLength(5, shelf, { odds: "wordle" });
for (const hard of [false, true]) {
  const { position } = searchSpaceFor(readPuzzle("", { hard }), likely);
  addLine(`wordle ${position.mode} 5 weighted`, position, 160);
}
writeFileSync(
  OUTPUT,
  `// Written by tooling/openers.ts: strong first guesses for the built-in lists, best first.

/** By rule, mode and length, and again for weighted secrets. Strict mode uses those of hard mode. */
export const OPENERS: Record<string, string> = {
${lines.join("\n")}
};
`,
);
