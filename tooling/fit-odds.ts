// Refits the odds of the Times' answers. FILE has a heading, then a day and its answer on each line.
// Usage: tsx --conditions=wordie-source fit-odds.ts FILE
import { writeFileSync } from "node:fs";
import * as shelf from "@wordie/words";
import { fitModel } from "../packages/core/src/coach/odds/model.ts";
import { loadTiers } from "../packages/core/src/coach/odds/wordle.ts";
import { readDatedAnswers } from "./checks/dated-answers.ts";

const OUTPUT = new URL("../packages/core/src/coach/odds/fitted-weights.ts", import.meta.url);

const [file] = process.argv.slice(2);
if (!file) {
  console.error("Usage: fit-odds.ts FILE, with lines of a day, a tab and that day's answer.");
  process.exit(2);
}

const days = readDatedAnswers(file);
const answers = days.map(({ word }) => word);
const { repeats, appeal } = fitModel(answers, await loadTiers(shelf));
const source = `// Written by tooling/fit-odds.ts, from ${days.length} answers up to ${days.at(-1)?.day}.
import type { Model } from "./model.ts";

export const FITTED: Model = {
  repeats: ${repeats},
  appeal: {
${Object.entries(appeal)
  .map(([tier, figure]) => `    ${tier}: ${figure},`)
  .join("\n")}
  },
};
`;
writeFileSync(OUTPUT, source);
console.log(source);
