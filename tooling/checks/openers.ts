// Holds `wordie openers` to the published rankings.
// Usage: tsx --conditions=wordie-source checks/openers.ts DATA [--full]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { bundle } from "../../apps/cli/scripts/bundle.ts";
import { originalLists, type Published, readRanking } from "./solver-cases.ts";

const { values, positionals } = parseArgs({
  options: { full: { type: "boolean" } },
  allowPositionals: true,
});
const [data] = positionals;
if (!data) {
  console.error("Usage: checks/openers.ts DATA [--full], where DATA holds openers-2315.tsv.");
  process.exit(2);
}

const { answersFile, guessesFile } = originalLists(data);
const home = mkdtempSync(join(tmpdir(), "wordie-check-"));
process.on("exit", () => rmSync(home, { recursive: true, force: true }));
await bundle(join(home, "dist"));

/** The totals in order, and each word's. The tables leave the order of equals open. */
function standings(openers: Published[]) {
  const byWord = new Map(openers.map(({ guess, total }) => [guess, total]));
  return { totals: openers.map(({ total }) => total), byWord };
}

function check(name: string, wanted: Published[], args: string[]): void {
  const lists = ["--answers", answersFile, "--dictionary", guessesFile];
  const command = [join(home, "dist", "wordie.js"), "openers", ...args, ...lists];
  const output = execFileSync(process.execPath, [...command, "--time", "0", "--json"], {
    env: { ...process.env, WORDIE_OFFLINE: "1", WORDIE_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const { openers, proven }: { openers: Published[]; proven: boolean } = JSON.parse(`${output}`);
  if (proven && isDeepStrictEqual(standings(openers), standings(wanted))) {
    console.log(`${name}: as published`);
    return;
  }
  console.error(`FAILED ${name}: wanted ${JSON.stringify(wanted)}, got ${output}`);
  process.exitCode = 1;
}

const named = (openers: Published[]) => openers.map(({ guess }) => guess);
const free = readRanking(join(data, "openers-2315.tsv"));
const hard = readRanking(join(data, "openers-2315-hard.tsv")).slice(0, 20);
// With `--top 1`, little time goes to the ranking that places the words.
const some = values.full ? free : free.filter((_, i) => i % 50 === 0);
check(`${some.length} totals`, some, [...named(some), "--top", "1"]);
if (values.full) {
  check("20 totals in hard mode", hard, [...named(hard), "--hard", "--top", "1"]);
  check("The first ten", free.slice(0, 10), ["--top", "10"]);
  check("The first ten in hard mode", hard.slice(0, 10), ["--top", "10", "--hard"]);
}
