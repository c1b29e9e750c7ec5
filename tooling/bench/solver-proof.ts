// Times the proof of the best opener on published lists, whole and by a sample beside the peer.
import { rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { createTaskRunner } from "@wordie/core/coach";
import { type Case, originalLists, readWords, widerLists } from "../checks/solver-cases.ts";
import { flags } from "./arguments.ts";
import { report } from "./report.ts";
import { type Build, runOurs, timed } from "./solver-runs.ts";

const BEST = { guess: "salet", total: 7920 };
const WIDER_BEST = { guess: "tarse", total: 11219 };
const TURNS = 6;
/** In seconds, on two cores. */
export const PROOF_GOAL = 20;

export function measureProof(cli: string, data: string, home: string): void {
  const position: Case = {
    kind: "proof",
    ...originalLists(data),
    rows: [],
    turns: TURNS,
    hard: false,
  };
  for (const threads of new Set([availableParallelism(), 1])) {
    rmSync(join(home, "proofs"), { recursive: true, force: true });
    const run = runOurs(cli, position, 0, home, ["--threads", `${threads}`]);
    if (!run.proven || run.guess !== BEST.guess || run.total !== BEST.total) {
      console.error(`MISMATCH: ${JSON.stringify(run)}`);
      process.exitCode = 1;
    }
    report(`The best of all openers, from nothing, --threads ${threads}`, run.seconds, "s");
    report("  peak memory", run.megabytes, "MB", 1000);
  }
}

export function measureWiderProof(builds: Build[], data: string): void {
  const position: Case = {
    kind: "proof",
    ...widerLists(data),
    rows: [],
    turns: TURNS,
    hard: false,
  };
  for (const { name, cli, home } of builds) {
    const run = runOurs(cli, position, 0, home);
    if (!run.proven || run.guess !== WIDER_BEST.guess || run.total !== WIDER_BEST.total) {
      console.error(`MISMATCH: ${JSON.stringify(run)}`);
      process.exitCode = 1;
    }
    report(`The best opener on the wider lists, ${name}`, run.seconds, "s", PROOF_GOAL);
  }
}

/** Nearly all of a proof is showing that an opener cannot beat the best. Loading is left out. */
export function measureRefuting(data: string, peer: string | undefined, home: string): void {
  const { answersFile, guessesFile } = originalLists(data);
  const [candidates, guesses] = [readWords(answersFile), readWords(guessesFile)];
  const sample = guesses.filter((_, i) => i % (flags.quick ? 1600 : 200) === 100);
  const each = (name: string, seconds: number) =>
    report(
      `${name}: to refute an opener, mean of ${sample.length}`,
      (1000 * seconds) / sample.length,
      "ms",
    );

  const runner = createTaskRunner({
    candidates,
    guesses,
    rule: "wordle",
    mode: "free",
    rows: [],
    turnsLeft: TURNS,
  });
  const numbered = candidates.concat(guesses);
  const refute = (words: string[]) => {
    const tries = words.map((word) => ({ word: numbered.indexOf(word), limit: BEST.total }));
    return runner({ kind: "attempt", width: 0, tries });
  };
  refute([BEST.guess]);
  const start = performance.now();
  refute(sample);
  each("Wordie", (performance.now() - start) / 1000);
  if (!peer) return;

  const file = join(home, "sample.txt");
  writeFileSync(file, `${sample.join("\n")}\n`);
  const args = ["-a", guessesFile, "-h", answersFile, `-g${TURNS}`, "-t", file, "-b"];
  const under = (limit: number) => timed(peer, [...args, `${limit}`], home).seconds;
  each("The peer", under(BEST.total) - under(1));
}
