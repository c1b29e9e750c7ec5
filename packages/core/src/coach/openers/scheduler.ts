import * as v from "valibot";
import { hash } from "../../hash.ts";
import type { Plan, Position } from "../../solver/position.ts";
import { EXACT, SKETCH, WIDTHS } from "../../solver/search-passes.ts";
import type { Leader, SearchTask, TaskResult } from "./tasks.ts";

/** Raise this when costs or the numbering of words change their meaning. */
const VERSION = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const figures = { wins: count, total: count };
const plan = v.object({
  guess: v.string(),
  ...figures,
  worst: count,
  proven: v.boolean(),
  weighed: v.exactOptional(v.object(figures)),
});
const schema = v.object({
  key: v.string(),
  pass: count,
  entries: v.array(v.object({ word: count, cost: count, plan })),
  settled: v.array(count),
});

/** All that a ranking has proved so far, as JSON. */
export type Checkpoint = v.InferOutput<typeof schema>;

/** Names the question, so that no other is given its checkpoint. Fit for a file's name. */
function keyOf(position: Position, top: number): string {
  const question = JSON.stringify([VERSION, top, position]);
  return [question, `again ${question}`].map((text) => hash(text).toString(36)).join("-");
}

/** One that is damaged or for another question is of no use, and costs only time. */
function readCheckpoint(saved: unknown, key: string): Checkpoint | undefined {
  return v.is(schema, saved) && saved.key === key ? saved : undefined;
}

/**
 * The best few guesses so far. The bar that a guess must clear only ever rises, so one that has
 * failed need never be tried again, and the end is the same in whatever order results come in.
 */
class Leaders {
  readonly #top: number;
  /** Best first. */
  entries: Leader[] = [];
  /** The words that have had an exact search: their cost is proven, or proven too high. */
  readonly settled = new Set<number>();

  constructor(top: number) {
    this.#top = top;
  }

  offer(entry: Leader): void {
    if (entry.cost >= this.limitFor(entry.word)) return;
    this.entries = [...this.entries.filter(({ word }) => word !== entry.word), entry]
      .sort((a, b) => a.cost - b.cost || a.word - b.word)
      .slice(0, this.#top);
  }

  /** The cost that a word must come under to join them. */
  limitFor(word: number): number {
    const own = this.entries.find((entry) => entry.word === word);
    const last = this.entries[this.#top - 1];
    return own?.cost ?? (last ? last.cost + Number(word < last.word) : Infinity);
  }

  get plans(): Plan[] {
    return this.entries.map(({ word, plan }) => ({ ...plan, proven: this.settled.has(word) }));
  }
}

/** The likely guesses get a pass at each width. The last pass refutes all the others. */
const PASSES = [SKETCH, ...WIDTHS, EXACT];
const LAST = PASSES.length - 1;
/** Most of the others take a few milliseconds, so they are sent several at a time. */
const BATCH = 16;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
/** With this many candidates, a proof is too slow in coming to go straight to it. */
const LONG_LIST = 4000;

/** In an order that makes any stretch a fair sample, which an estimate of the time left needs. */
function scatteredBatches(words: readonly number[]): number[][] {
  return Array.from({ length: Math.ceil(words.length / BATCH) }, (_, i) => i)
    .sort((a, b) => ((a * GOLDEN_RATIO) % 1) - ((b * GOLDEN_RATIO) % 1))
    .map((i) => words.slice(i * BATCH, (i + 1) * BATCH));
}

/**
 * Ranks the best next guesses by handing out tasks, which any number of runners may do at once.
 * It does no searching itself, so it can run on a thread that must stay responsive.
 */
export class RankingScheduler {
  readonly key: string;
  readonly #top: number;
  readonly #size: number;
  readonly #leaders: Leaders;
  #likely: number[] | undefined;
  #pass = 0;
  /** What this pass has yet to hand out; nothing until its words are known. */
  #queue: number[][] | undefined;
  #outstanding = 0;
  /** How many legal guesses there are, once the last pass has begun. */
  guesses: number | undefined;

  constructor(position: Position, top: number) {
    this.key = keyOf(position, top);
    this.#top = top;
    this.#size = position.candidates.length;
    this.#leaders = new Leaders(top);
  }

  /** To be called before any task. Says whether there was a checkpoint of use. */
  resume(saved: unknown): boolean {
    const checkpoint = readCheckpoint(saved, this.key);
    if (!checkpoint) return false;
    this.#pass = Math.min(checkpoint.pass, LAST);
    for (const entry of checkpoint.entries) this.#leaders.offer(entry);
    for (const word of checkpoint.settled) this.#leaders.settled.add(word);
    return true;
  }

  get checkpoint(): Checkpoint {
    const { entries, settled } = this.#leaders;
    return { key: this.key, pass: this.#pass, entries, settled: [...settled] };
  }

  /** Best first. A plan is proven when no other that starts with its guess is better. */
  get plans(): Plan[] {
    return this.#leaders.plans;
  }

  /** How many guesses have been valued exactly or refuted. */
  get settled(): number {
    return this.#leaders.settled.size;
  }

  /** Whether the likely guesses are all settled, so that the ranking will seldom change. */
  get isRefuting(): boolean {
    return this.#pass === LAST;
  }

  get proven(): boolean {
    return this.guesses !== undefined && this.#queue?.length === 0 && this.#outstanding === 0;
  }

  /** Nothing, if the ranking is proven or must first `take` what is outstanding. */
  next(): SearchTask | undefined {
    const task = this.#nextTask();
    if (task) this.#outstanding++;
    return task;
  }

  #nextTask(): SearchTask | undefined {
    const words = this.#queue?.shift();
    if (words) {
      const tries = words.map((word) => ({ word, limit: this.#leaders.limitFor(word) }));
      return { kind: "attempt", width: PASSES[this.#pass] as number, tries };
    }
    if (this.#outstanding > 0 || this.proven) return undefined;
    if (this.#queue) this.#pass++;
    this.#queue = undefined;
    if (this.isRefuting) return { kind: "list" };
    if (!this.#likely) return { kind: "shortlist", count: 3 * this.#top + 30 };
    this.#queue = this.#entrants(this.#likely).map((word) => [word]);
    return this.#nextTask();
  }

  /** The leaders go first, so that their rivals have the most to beat. */
  #entrants(likely: readonly number[]): number[] {
    const { entries, settled } = this.#leaders;
    const width = PASSES[this.#pass] as number;
    const all = [...new Set([...entries.map(({ word }) => word), ...likely])];
    const loses = entries.some(({ plan }) => plan.wins < this.#size);
    let count = all.length;
    if (width === SKETCH) count = this.#top;
    else if (width !== EXACT) count = loses || this.#size >= LONG_LIST ? this.#top + width : 0;
    return all.slice(0, count).filter((word) => !settled.has(word));
  }

  take(task: SearchTask, result: TaskResult): void {
    this.#outstanding--;
    const { settled } = this.#leaders;
    if (task.kind === "shortlist") this.#likely = result as TaskResult<"shortlist">;
    if (task.kind === "list") {
      const words = result as TaskResult<"list">;
      this.guesses = words.length;
      this.#queue = scatteredBatches(words.filter((word) => !settled.has(word)));
    }
    if (task.kind !== "attempt") return;
    for (const entry of result as TaskResult<"attempt">) this.#leaders.offer(entry);
    if (task.width === EXACT) for (const { word } of task.tries) settled.add(word);
  }
}
