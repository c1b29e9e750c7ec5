import type { Position, SearchTask, TaskResult } from "@wordie/core/coach";
import type { Obstacle } from "../coach/jobs.ts";

/** A thread's first errand brings the position. */
export interface Errand {
  task: SearchTask;
  position?: Position;
}

export type Report = { result: TaskResult } | { obstacle: Obstacle };

/** A thread that answers with an `errandRunner`, from `@wordie/play/errands`. */
export interface Thread {
  /** Rejects if the thread breaks. Only one errand is sent at a time. */
  send(errand: Errand): Promise<Report>;
  end(): void;
}

/** An app's way to its cores. */
export interface Threads {
  count: number;
  start(): Thread;
}

/** What long work is lent. */
export interface Crew {
  threads: Threads;
  /** Ends the work, with the best found so far. */
  signal: AbortSignal;
}

/** What stopped a thread from searching. */
export class Obstructed extends Error {
  readonly obstacle: Obstacle;

  constructor(obstacle: Obstacle) {
    super(typeof obstacle === "string" ? obstacle : obstacle.message);
    this.obstacle = obstacle;
  }
}

/** Does a task on a free thread. It gives nothing if the work is stopped first. */
export type Run = <Kind extends SearchTask["kind"]>(
  task: SearchTask & { kind: Kind },
) => Promise<TaskResult<Kind> | undefined>;

/**
 * Lends `work` threads for one position, started only as they are needed. They share no memory,
 * so a host needs to send no special headers, and the only way to stop one is to end it.
 */
export async function withCrew<Result>(
  position: Position,
  threads: Threads,
  signal: AbortSignal,
  work: (run: Run) => Promise<Result>,
): Promise<Result> {
  const all: Thread[] = [];
  const idle: Thread[] = [];
  const stopped = new Promise<undefined>((resolve) =>
    signal.addEventListener("abort", () => resolve(undefined)),
  );
  async function run(task: SearchTask): Promise<TaskResult | undefined> {
    if (signal.aborted) return undefined;
    const used = idle.pop();
    const thread = used ?? threads.start();
    if (!used) all.push(thread);
    const report = await Promise.race([thread.send(used ? { task } : { task, position }), stopped]);
    if (!report) return undefined;
    if ("obstacle" in report) throw new Obstructed(report.obstacle);
    idle.push(thread);
    return report.result;
  }
  try {
    return await work(run as Run);
  } finally {
    for (const thread of all) thread.end();
  }
}
