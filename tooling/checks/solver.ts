// Holds the solver to known optima. --full also follows its plans through every game of the usual lists.
// Usage: tsx --conditions=wordie-source checks/solver.ts DATA [--full]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { loadList } from "@wordie/words";
import { fitsRows } from "../../packages/core/src/rules/score.ts";
import { createSolver } from "../../packages/core/src/solver/solver.ts";
import { follow } from "./follow.ts";
import { type Case, nameOf, readCases, readWords } from "./solver-cases.ts";

const TURNS = 5;
/** Budgets are counts of work, so that every machine gets the same result. */
const WORK_PER_SECOND = 1e9;

const { values, positionals } = parseArgs({
  options: { full: { type: "boolean" } },
  allowPositionals: true,
});
const [data] = positionals;
if (!data) {
  console.error("Usage: checks/solver.ts DATA [--full], where DATA holds positions.tsv.");
  process.exit(2);
}

function fail(message: string): void {
  console.error(`FAILED ${message}`);
  process.exitCode = 1;
}

function matchesOptimum(known: Case): boolean {
  const rows = known.rows.map((row) => {
    const [guess = "", marks = ""] = row.split(":");
    return { guess, marks };
  });
  const candidates = readWords(known.answersFile).filter((word) => fitsRows(word, rows, "wordle"));
  const solver = createSolver({
    candidates,
    guesses: readWords(known.guessesFile),
    rule: "wordle",
    mode: known.hard ? "hard" : "free",
    rows,
    turnsLeft: known.turns - rows.length,
  });
  const plan = known.first ? solver.value(known.first) : solver.best();
  const matches = plan.proven && plan.wins === candidates.length && plan.total === known.total;
  if (!matches) fail(`${nameOf(known)}: wanted ${known.total}, got ${JSON.stringify(plan)}`);
  return matches;
}

/** Plays every secret, asking a new solver at each turn, with any word allowed. */
function followPlans(name: string, secrets: string[], guesses: readonly string[], work: number) {
  const { lost, summary } = follow(secrets, TURNS, (candidates, rows) => {
    const rules = { rule: "wordle", mode: "free", turnsLeft: TURNS - rows.length } as const;
    const solver = createSolver({ candidates, guesses, rows, ...rules });
    return solver.best({ stop: (done) => done >= work }).guess;
  });
  console.log(`${name}, about ${work / WORK_PER_SECOND} s a guess: ${summary}`);
  if (lost.length > 0) fail(`${name}: the solver loses ${lost.join(" ")}`);
}

const cases = readCases(data);
console.log(`${cases.filter(matchesOptimum).length} of ${cases.length} optima proved`);

const { common, suggestions } = await loadList(5);
const past = readWords(join(data, "past-answers.txt"));
const guesses = [...new Set([...suggestions, ...past])];
for (const seconds of values.full ? [0.02, 0.1, 0.3, 1, 3] : []) {
  followPlans("Built-in list", [...common], suggestions, seconds * WORK_PER_SECOND);
  followPlans("Past answers", past, guesses, seconds * WORK_PER_SECOND);
  // What the coach assumes of a chosen word or a challenge.
  followPlans("Both", [...new Set([...common, ...past])], guesses, seconds * WORK_PER_SECOND);
}
