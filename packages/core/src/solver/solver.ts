import { demandsOf, missedDemand } from "../hard-mode.ts";
import { fitsRows, type Row, score } from "../score.ts";
import type { Effort, Plan, Position, Solver } from "./types.ts";

const LOSS = 2 ** 24;
const STOPPED = Symbol();
interface Result {
  cost: number;
  worst: number;
  guess: string;
}
type Words = readonly string[];

export function createSolver(position: Position): Solver {
  const { candidates, rule, mode } = position;
  const turns = position.turnsLeft ?? 1000;
  const spare = new Uint8Array(128);
  let work = 0;
  let stop: Effort["stop"];
  const memo = new Map<string, Result>();

  function legal(words: Words, rows: readonly Row[]): Words {
    if (mode === "free") return words;
    const demands = demandsOf(rows, rule);
    return words.filter((w) =>
      mode === "hard" ? !missedDemand(w, demands) : fitsRows(w, rows, rule),
    );
  }
  function code(g: string, s: string): number {
    let out = 0;
    const n = g.length;
    for (let i = 0; i < n; i++) {
      const c = s.charCodeAt(i);
      if (rule === "durdle" || c !== g.charCodeAt(i)) spare[c] = (spare[c] ?? 0) + 1;
    }
    for (let i = 0; i < n; i++) {
      const c = g.charCodeAt(i);
      out *= 3;
      if (c === s.charCodeAt(i)) out += 2;
      else if (spare[c]) {
        out++;
        if (rule === "wordle") spare[c] = (spare[c] ?? 0) - 1;
      }
    }
    for (let i = 0; i < n; i++) spare[s.charCodeAt(i)] = 0;
    return out;
  }
  function split(guess: string, set: Words): string[][] {
    const groups = new Map<number, string[]>();
    for (const s of set) {
      if (s === guess) continue;
      const key = code(guess, s);
      const group = groups.get(key);
      if (group) group.push(s);
      else groups.set(key, [s]);
    }
    work += set.length;
    if (stop?.(work)) throw STOPPED;
    return [...groups.values()];
  }
  function ranked(set: Words, pool: Words) {
    return [...new Set([...set, ...pool])]
      .map((guess) => {
        const groups = split(guess, set);
        const bound = groups.reduce((sum, g) => sum + 2 * g.length - 1, set.length);
        return { guess, bound, rank: groups.reduce((sum, g) => sum + g.length ** 2, bound * 4) };
      })
      .sort((a, b) => a.rank - b.rank);
  }
  function play(guess: string, set: Words, pool: Words, left: number, width: number): Result {
    let cost = set.includes(guess) ? 1 : 0;
    let worst = cost;
    for (const group of split(guess, set)) {
      const marks = score(guess, group[0] ?? "", rule);
      const next = search(group, legal(pool, [{ guess, marks }]), left - 1, width);
      cost += next.cost + group.length - Math.floor(next.cost / LOSS);
      if (next.worst) worst = Math.max(worst, next.worst + 1);
    }
    return { cost, worst, guess };
  }
  function search(set: Words, pool: Words, left: number, width: number): Result {
    const guess = set[0] ?? "";
    if (left === 0) return { cost: set.length * LOSS, worst: 0, guess };
    if (left === 1 || set.length === 1)
      return { cost: (set.length - 1) * LOSS + 1, worst: 1, guess };
    if (set.length === 2) return { cost: 3, worst: 2, guess };
    const key = `${set} ${left} ${width}`;
    const known = mode === "free" && memo.get(key);
    if (known) return known;
    let best: Result = { cost: Infinity, worst: 0, guess };
    const perfect = set.length < 20 && set.find((g) => split(g, set).length === set.length - 1);
    if (perfect) return { cost: 2 * set.length - 1, worst: 2, guess: perfect };
    const few = width === 1 ? pool.slice(0, 200) : pool;
    for (const { guess, bound } of ranked(set, few).slice(0, width)) {
      if (bound >= best.cost || bound >= 3 * set.length - 1) continue;
      const result = play(guess, set, pool, left, width);
      if (result.cost < best.cost) best = result;
    }
    if (memo.size < 200_000) memo.set(key, best);
    return best;
  }
  const pool = legal(position.guesses, position.rows);
  function deepen(step: (width: number) => Result, effort: Effort = {}): Plan {
    let best: Result | undefined;
    let plan: Plan | undefined;
    try {
      for (const width of [1, 2, 8, Infinity]) {
        const result = step(width);
        if (!best || result.cost <= best.cost) best = result;
        const wins = candidates.length - Math.floor(best.cost / LOSS);
        const { guess, worst } = best;
        plan = { guess, wins, total: best.cost % LOSS, worst, proven: width === Infinity };
        effort.onProgress?.({ plan, done: plan.proven ? 1 : width / 16 });
        stop = effort.stop;
      }
    } catch (error) {
      if (error !== STOPPED) throw error;
    } finally {
      stop = undefined;
    }
    return plan as Plan;
  }
  return {
    best: (effort) => deepen((width) => search(candidates, pool, turns, width), effort),
    value: (guess, effort) =>
      deepen((width) => play(guess, candidates, pool, turns, width), effort),
    shortlist: (count) =>
      ranked(candidates, pool)
        .slice(0, count)
        .map(({ guess }) => guess),
  };
}
