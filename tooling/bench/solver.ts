// Times `wordie solve` as a whole process, beside another build or a peer, and on very large inputs.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { score } from "@wordie/core";
import { loadList } from "@wordie/words";
import { type Case, nameOf, readCases } from "../checks/solver-cases.ts";
import { builds, flags, runParts } from "./arguments.ts";
import { inTurns, percentile, report } from "./report.ts";
import { measureOddsPositions, measureOddsProofs } from "./solver-odds.ts";
import { measureProof, measureRefuting, measureWiderProof } from "./solver-proof.ts";
import { type Build, type OurRun, runOurs, runPeer } from "./solver-runs.ts";

const { own, other } = builds("apps/cli/dist/wordie.js");
const peer = flags.peer && resolve(flags.peer);
const home = mkdtempSync(join(tmpdir(), "wordie-bench-"));
process.on("exit", () => rmSync(home, { recursive: true, force: true }));

function saved(name: string, words: readonly string[]): string {
  writeFileSync(join(home, name), `${words.join("\n")}\n`);
  return join(home, name);
}

function listFiles(name: string, answers: readonly string[], guesses: readonly string[]) {
  return {
    answersFile: saved(`${name}-answers.txt`, answers.toSorted()),
    guessesFile: saved(`${name}-guesses.txt`, [...new Set([...guesses, ...answers])].sort()),
  };
}

async function builtInCases(): Promise<Case[]> {
  const { common, suggestions } = await loadList(5);
  const base = { ...listFiles("built-in", common, suggestions), turns: 6, hard: false };
  const light = ["slate", "crane", "least", "train"].flatMap((guess, i) =>
    [100, 500, 900, 1300].map((rank): Case => {
      const rows = [`${guess}:${score(guess, common[rank + i] ?? guess)}`];
      return { kind: "light", ...base, rows };
    }),
  );
  const heavy = ["house:BBBBB", "adieu:YBBBB"].map((row): Case => {
    return { kind: "heavy", ...base, rows: [row] };
  });
  const proofs = ["salet", "reast"].map((first): Case => {
    return { kind: "proof", ...base, rows: [], first };
  });
  return [...light, ...heavy, ...proofs];
}

async function measure(position: Case) {
  // Two builds differ by less than one run differs from the next.
  const tasks = (other ? [own, other] : [own]).map((cli) => () => runOurs(cli, position, 0, home));
  const [ours, before] = (await inTurns(other ? 3 : 1, tasks)).map((runs) => {
    const times = runs.map(({ seconds }) => seconds);
    return runs[times.indexOf(percentile(times, 0.5))];
  }) as [OurRun, OurRun?];
  const theirs = peer ? runPeer(peer, position, home) : undefined;
  const totals = [position.total, theirs?.total, before?.total].filter(
    (total) => total !== undefined,
  );
  if (!ours.proven || totals.some((total) => total !== ours.total)) {
    console.error(`MISMATCH ${nameOf(position)}: ours ${JSON.stringify(ours)}, others ${totals}`);
    process.exitCode = 1;
  }
  if (position.kind !== "light") {
    const beside = theirs ? `, peer ${theirs.seconds.toFixed(2)} s` : "";
    console.error(`  ${nameOf(position)}: ${ours.total} in ${ours.seconds.toFixed(2)} s${beside}`);
  }
  return { kind: position.kind, ours, theirs, before };
}

function geometricMean(numbers: number[]): number {
  return Math.exp(numbers.reduce((sum, n) => sum + Math.log(n), 0) / numbers.length);
}

function printTable(heading: string[], rows: (string | number)[][]): void {
  const lines = [heading, heading.map(() => "---"), ...rows];
  console.log(`${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}

async function compare(): Promise<void> {
  const all = flags.data ? readCases(resolve(flags.data)) : await builtInCases();
  const sample = (kind: Case["kind"], step: number) =>
    all.filter((position) => position.kind === kind).filter((_, i) => i % step === 0);
  const quick = [...sample("light", 9), ...sample("heavy", 8), ...sample("proof", 6)];
  const runs: Awaited<ReturnType<typeof measure>>[] = [];
  for (const position of flags.quick ? quick : all) runs.push(await measure(position));
  const groups = {
    "all positions": ["light", "heavy"],
    "heavy positions": ["heavy"],
    proofs: ["proof"],
  };
  const rows = Object.entries(groups).map(([name, kinds]) => {
    const group = runs.filter(({ kind }) => kinds.includes(kind));
    const ours = geometricMean(group.map((run) => run.ours.seconds));
    const peak = Math.max(...group.map((run) => run.ours.megabytes));
    const beside = (["before", "theirs"] as const).flatMap((rival) => {
      const mean = geometricMean(group.map((run) => run[rival]?.seconds ?? Number.NaN));
      return mean ? [mean.toFixed(3), (ours / mean).toFixed(3)] : ["-", "-"];
    });
    return [name, group.length, ours.toFixed(3), ...beside, peak.toFixed(0)];
  });
  const rivals = ["Other build (s)", "Ratio", "Peer (s)", "Ratio"];
  printTable(["Geometric mean of", "Cases", "Wordie (s)", ...rivals, "Peak (MB)"], rows);
  const searched = geometricMean(runs.map(({ ours }) => ours.searched));
  report("The search alone, without starting and reading the lists", 1000 * searched, "ms");
  const before = geometricMean(runs.map(({ before }) => before?.searched ?? Number.NaN));
  if (before) report("  over the other build's", searched / before, "x", 1);
}

/** The dictionary's words, and then as many made-up neighbours of them as it takes. */
function padded(words: readonly string[], count: number): string[] {
  const all = new Set(words.slice(0, count));
  for (let i = 0; all.size < count; i++) {
    const word = words[i % words.length] ?? "";
    const other = words[(i * 7919 + Math.floor(i / words.length) + 1) % words.length] ?? "";
    all.add(word.slice(0, 2) + other.slice(2));
  }
  return [...all];
}

async function scale(): Promise<void> {
  const [five, eleven] = await Promise.all([loadList(5), loadList(11)]);
  const lists = [
    { length: 5, answers: padded(five.suggestions, 25_000), guesses: five.suggestions },
    { length: 11, answers: eleven.common, guesses: eleven.suggestions },
    { length: 11, answers: padded(eleven.suggestions, 25_000), guesses: eleven.suggestions },
  ];
  const rows = lists.flatMap(({ length, answers, guesses }) => {
    const files = listFiles("large", answers, guesses);
    return (flags.quick ? [1] : [1, 10]).map((time) => {
      const position: Case = { kind: "heavy", ...files, rows: [], turns: 6, hard: false };
      const run = runOurs(own, position, time, home, ["--length", `${length}`]);
      const figures = [run.seconds.toFixed(2), run.megabytes.toFixed(0)];
      return [length, run.candidates, time, ...figures, run.wins, run.proven ? "yes" : "no"];
    });
  });
  printTable(["Letters", "Answers", "--time", "Took (s)", "Peak (MB)", "Wins", "Proven"], rows);
}

function freshBuilds(): Build[] {
  return Object.entries({ "this build": own, "the other": other }).flatMap(([name, cli]) =>
    cli ? { name, cli, home: mkdtempSync(join(home, "build-")) } : [],
  );
}

/** The published lists and the past answers are not in this repository. */
const withData = (measure: (data: string) => void) => async () =>
  flags.data ? measure(resolve(flags.data)) : console.log("This part needs --data.");

await runParts("solver", {
  positions: compare,
  odds: () => measureOddsPositions(freshBuilds(), flags.data && resolve(flags.data)),
  large: scale,
  refuting: withData((data) => measureRefuting(data, peer, home)),
  proof: withData((data) => measureProof(own, data, home)),
  "proof-wide": withData((data) => measureWiderProof(freshBuilds(), data)),
  "proof-odds": () => measureOddsProofs(freshBuilds(), flags.data && resolve(flags.data)),
});
