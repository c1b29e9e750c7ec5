/** Holds `score` to the marks recorded in real games. Usage: score.ts DATA */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { score } from "@wordie/core";

const text = readFileSync(join(process.argv[2] ?? "", "played-games.tsv"), "utf8");
const rows = text
  .trim()
  .split(/\r?\n/)
  .flatMap((line) => {
    const [secret = "", played = ""] = line.split("\t");
    return played.split(" ").flatMap((row) => (row ? { secret, row } : []));
  });
const wrong = rows.filter(({ secret, row }) => {
  const [guess = "", marks] = row.split(":");
  return score(guess, secret) !== marks;
});

for (const { secret, row } of wrong) console.log(`FAILED  ${row} against ${secret}`);
if (wrong.length > 0 || rows.length === 0) process.exitCode = 1;
else console.log(`ok      the marks of all ${rows.length} rows of real games`);
