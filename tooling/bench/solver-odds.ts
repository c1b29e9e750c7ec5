// Times the search under Wordle's odds, without past answers and then with them.
import { join } from "node:path";
import { score } from "@wordie/core";
import { flags } from "./arguments.ts";
import { medians, report } from "./report.ts";
import { PROOF_GOAL } from "./solver-proof.ts";
import { type Build, REPORT_SEARCH, searchedIn, timed } from "./solver-runs.ts";

const OPENERS = ["slate", "crane", "adieu", "house"];
const SECRETS = ["pound", "might", "badly", "river"];

/** Yields once with no past answers, and again once every build has loaded those in `data`. */
function* histories(builds: Build[], data: string | undefined): Generator<string> {
  yield "no past answers";
  if (!data) return;
  const update = ["words", "update", "--from", join(data, "past-answers.html")];
  for (const { cli, home } of builds) timed(process.execPath, [cli, ...update], home);
  yield "past answers";
}

function prove({ cli, home }: Build, args: string[], node: string[] = []) {
  const command = [...node, cli, ...args, "--odds", "wordle", "--time", "0", "--json"];
  const { seconds, stdout, stderr } = timed(process.execPath, command, home);
  const answer = JSON.parse(stdout);
  if (!answer.proven) throw new Error(`${command.join(" ")} proved nothing.`);
  return { seconds, answer, stderr };
}

function searchSeconds(build: Build, row: string): number {
  return searchedIn(prove(build, ["solve", row], ["--import", REPORT_SEARCH]).stderr);
}

const MEASURES = [
  { name: "the search", seconds: searchSeconds, target: 1 },
  {
    name: "the whole command",
    seconds: (build: Build, row: string) => prove(build, ["solve", row]).seconds,
  },
];

export async function measureOddsPositions(builds: Build[], data: string | undefined) {
  const all = OPENERS.flatMap((guess) => SECRETS.map((word) => `${guess}:${score(guess, word)}`));
  const rows = [...new Set(all)].filter((_, i) => !flags.quick || i % 8 === 0);
  for (const history of histories(builds, data)) {
    for (const { name, seconds, target } of MEASURES) {
      const times: number[][] = [];
      for (const row of rows) {
        const tasks = builds.map((build) => async () => seconds(build, row));
        times.push(await medians(flags.quick ? 1 : 7, tasks));
      }
      const [own = Number.NaN, other] = builds.map((_, i) =>
        Math.exp(times.reduce((sum, each) => sum + Math.log(each[i] as number), 0) / rows.length),
      );
      report(`${rows.length} positions under Wordle's odds, ${history}: ${name}`, 1000 * own, "ms");
      if (other) report("  over the other build's", own / other, "x", target);
    }
  }
}

export async function measureOddsProofs(builds: Build[], data: string | undefined) {
  for (const history of histories(builds, data)) {
    for (const build of builds) {
      const { seconds, answer } = prove(build, ["openers", "--top", "1"]);
      const [{ guess, likely }] = answer.openers;
      const name = `${guess.toUpperCase()} at ${likely.expected}, ${history}, ${build.name}`;
      report(name, seconds, "s", PROOF_GOAL);
    }
  }
}
