// Runs the real CLI, or the peer (alex1770/wordle), on one position, and times the whole process.
import { spawnSync } from "node:child_process";
import type { Case } from "../checks/solver-cases.ts";

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

/** Says how long a run took from first making the solver's kernel to its end, in any build. */
export const REPORT_SEARCH = `data:text/javascript,let start;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, args) => ((start ||= performance.now()), new Module(...args)),
  });
  process.on("exit", () => console.error("searched", (performance.now() - start) / 1000));`;

export const searchedIn = (stderr: string) => Number(/searched (\S+)/.exec(stderr)?.[1]);

/** A built CLI, with a folder of its own for what it keeps. */
export interface Build {
  name: string;
  cli: string;
  home: string;
}

export interface Run {
  seconds: number;
  total: number;
}

export interface OurRun extends Run {
  guess: string;
  /** The part of `seconds` from the start of the search. */
  searched: number;
  megabytes: number;
  candidates: number;
  wins: number;
  proven: boolean;
}

export function timed(command: string, args: string[], home: string) {
  const env = { ...process.env, WORDIE_OFFLINE: "1", WORDIE_HOME: home };
  const start = performance.now();
  const result = spawnSync(command, args, { env, cwd: home, encoding: "utf8", maxBuffer: 2 ** 26 });
  const seconds = (performance.now() - start) / 1000;
  if (result.status !== 0) {
    const cause = result.error?.message ?? `${result.stderr}${result.stdout}`;
    throw new Error(`${command} ${args.join(" ")} failed: ${cause}`);
  }
  return { seconds, stdout: result.stdout, stderr: result.stderr };
}

/** A `time` of 0 runs until the answer is proven. */
export function runOurs(
  cli: string,
  position: Case,
  time: number,
  home: string,
  more: string[] = [],
): OurRun {
  const { rows, answersFile, guessesFile, turns, hard, first } = position;
  const args = [
    ...["--import", REPORT_MEMORY, "--import", REPORT_SEARCH, cli, "solve", ...rows, ...more],
    ...["--answers", answersFile, "--dictionary", guessesFile, "--turns", `${turns}`],
    ...(hard ? ["--hard"] : []),
    ...(first ? ["--first", first] : []),
    ...["--time", `${time}`, "--json"],
  ];
  const { seconds, stdout, stderr } = timed(process.execPath, args, home);
  const { guess, total, candidates, wins, proven } = JSON.parse(stdout);
  const peaks = [...stderr.matchAll(/peak (\d+)/g)].map(([, kilobytes]) => Number(kilobytes));
  const megabytes = Math.max(...peaks) / 1024;
  return {
    seconds,
    searched: searchedIn(stderr),
    guess,
    total,
    candidates,
    wins,
    proven,
    megabytes,
  };
}

export function runPeer(binary: string, position: Case, home: string): Run {
  const { rows, answersFile, guessesFile, turns, hard, first } = position;
  const played = [...rows.flatMap((row) => row.split(":")), ...(first ? [first] : [])].join(".");
  const args = ["-a", guessesFile, "-h", answersFile, `-g${turns}`, "-w", played];
  const { seconds, stdout } = timed(binary, hard ? ["-H", ...args] : args, home);
  return { seconds, total: Number(/Best first guess score = (\d+)/.exec(stdout)?.[1]) };
}
