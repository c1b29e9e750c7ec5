import type { Plan, SearchOptions } from "./position.ts";

const STOPPED = Symbol("stopped");
/** About a tenth of a second's work. */
const REPORT_EVERY = 100_000_000;

/** Stands between a search and its caller: asks whether to stop, and passes on progress. */
export class SearchMonitor {
  #run: { options: SearchOptions; plan?: () => Plan; start: number } | undefined;
  #done = 0;
  #reportedAt = 0;

  /** Does nothing outside `run`, so the first plan is always completed. */
  readonly poll = (work: number): void => {
    if (!this.#run) return;
    if (this.#run.options.stop?.(work - this.#run.start)) throw STOPPED;
    if (work - this.#reportedAt < REPORT_EVERY) return;
    this.#reportedAt = work;
    this.advance(this.#done, true);
  };

  /** The kernel has one stack, so a call from `stop` or `onProgress` would wreck the search. */
  assertIdle(): void {
    if (this.#run) throw new Error("A solver cannot be called while it is searching.");
  }

  /** Notes the share of the search that is done, and reports at once if the plan improved. */
  advance(done: number, improved: boolean): void {
    this.#done = Math.max(this.#done, done);
    const { options, plan } = this.#run ?? {};
    if (improved && plan) options?.onProgress?.({ plan: plan(), done: this.#done });
  }

  /** Improves `plan` by `search` until that ends or is stopped. Work counts from `start`. */
  run(
    options: SearchOptions,
    start: number,
    now: number,
    plan: () => Plan,
    search: () => void,
  ): Plan {
    this.#run = { options, plan, start };
    this.#done = 0;
    this.#reportedAt = now;
    this.#untilStopped(() => {
      this.advance(0, true);
      this.poll(now);
      search();
      this.advance(1, true);
    });
    return plan();
  }

  /** The same for a new kernel's search that has no plan to report. */
  runQuietly(stop: (work: number) => boolean, search: () => void): void {
    this.#run = { options: { stop }, start: 0 };
    this.#untilStopped(() => {
      this.poll(0);
      search();
    });
  }

  #untilStopped(search: () => void): void {
    try {
      search();
    } catch (error) {
      if (error !== STOPPED) throw error;
    } finally {
      this.#run = undefined;
    }
  }
}
