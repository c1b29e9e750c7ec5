import { type BirpcReturn, createBirpc } from "birpc";

/** One end of the line between a worker and its pool. */
interface Channel {
  post(message: unknown): void;
  listen(onMessage: (message: unknown) => void): void;
}

export interface TaskControl<Progress> {
  report(progress: Progress): void;
  /** Always false where workers share no memory with their pool. */
  cancelled(): boolean;
}

/**
 * What a worker can do, by name. A task's `data` is its large input, such as word lists: it is
 * posted only when it changes, so the worker also keeps all that it has worked out from it.
 */
type Tasks = Record<string, (data: never, input: never, control: never) => unknown>;

interface TaskCall {
  name: string;
  /** Absent when it is that of the worker's last task. */
  data?: unknown;
  input: unknown;
  /** A busy worker reads no messages, so it is cancelled through this shared memory. */
  cancelFlag?: Int32Array | undefined;
}

interface WorkerSide {
  run(call: TaskCall): unknown;
}

interface PoolSide {
  progress(progress: unknown): void;
}

/** Called once in a worker, to answer its `WorkerPool`. */
export function serveTasks(tasks: Tasks, { post, listen }: Channel): void {
  let data: unknown;
  function run(call: TaskCall): unknown {
    const { name, input, cancelFlag } = call;
    if ("data" in call) data = call.data;
    const control: TaskControl<unknown> = {
      report: (progress) => void pool.progress.asEvent(progress),
      cancelled: () => cancelFlag !== undefined && Atomics.load(cancelFlag, 0) !== 0,
    };
    return tasks[name]?.(data as never, input as never, control as never);
  }
  const pool = createBirpc<PoolSide, WorkerSide>(
    { run },
    { post, on: (hear) => void listen(hear) },
  );
}

/** A worker that an app has started, and that calls `serveTasks`. */
export interface WorkerHandle extends Channel {
  onError(listener: (error: unknown) => void): void;
  end(): void;
  /** For a host where a worker keeps the program running, which an idle one must not. */
  setBusy?(isBusy: boolean): void;
}

/** A worker broke, or its task threw. `cause` has what went wrong. */
export class WorkerError extends Error {}

type ResultOf<Task> = Task extends (...given: never) => infer Result ? Awaited<Result> : never;
type ProgressOf<Control> = Control extends TaskControl<infer Progress> ? Progress : never;

interface TaskRequest<Own extends Tasks, Name extends keyof Own> {
  data: Parameters<Own[Name]>[0];
  input?: Parameters<Own[Name]>[1];
  onProgress?: (progress: ProgressOf<Parameters<Own[Name]>[2]>) => void;
}

/** Gives nothing if the task is dropped on being cancelled. Rejects with a `WorkerError`. */
type RunTask<Own extends Tasks> = <Name extends keyof Own & string>(
  name: Name,
  request: TaskRequest<Own, Name>,
) => Promise<ResultOf<Own[Name]> | undefined>;

/** One worker, which does one task at a time. */
class Connection<Own extends Tasks> {
  readonly #handle: WorkerHandle;
  readonly #rpc: BirpcReturn<WorkerSide, PoolSide>;
  #data: unknown;
  #onProgress: ((progress: never) => void) | undefined;

  constructor(handle: WorkerHandle) {
    this.#handle = handle;
    this.#rpc = createBirpc<WorkerSide, PoolSide>(
      { progress: (progress) => this.#onProgress?.(progress as never) },
      { post: handle.post, on: (hear) => void handle.listen(hear), timeout: -1 },
    );
    handle.onError((error) => {
      this.#rpc.$rejectPendingCalls(({ reject }) => reject(error));
      this.end();
    });
    handle.setBusy?.(false);
  }

  get isEnded(): boolean {
    return this.#rpc.$closed;
  }

  async run<Name extends keyof Own & string>(
    name: Name,
    { data, input, onProgress }: TaskRequest<Own, Name>,
    cancelFlag?: Int32Array,
  ): Promise<ResultOf<Own[Name]>> {
    const call: TaskCall = { name, input, cancelFlag, ...(data !== this.#data && { data }) };
    [this.#data, this.#onProgress] = [data, onProgress];
    this.#handle.setBusy?.(true);
    try {
      return (await this.#rpc.run(call)) as ResultOf<Own[Name]>;
    } catch (error) {
      this.end();
      throw new WorkerError(`The task "${name}" failed.`, { cause: error });
    } finally {
      this.#handle.setBusy?.(false);
    }
  }

  end(): void {
    if (this.isEnded) return;
    this.#onProgress = undefined;
    this.#rpc.$close();
    this.#handle.end();
  }
}

/**
 * Runs tasks off the thread that draws. Short ones share a worker that stays warm, with its code
 * compiled. Long ones get workers of their own, whose end stops them and frees their memory.
 */
export class WorkerPool<Own extends Tasks> {
  readonly #start: () => WorkerHandle;
  readonly #sharesMemory: boolean;
  #warm: Connection<Own> | undefined;
  #running = 0;
  #queue: Promise<unknown> = Promise.resolve();

  /** A static site cannot share memory with its workers: its host sends none of the headers. */
  constructor(start: () => WorkerHandle, { sharesMemory = false } = {}) {
    this.#start = start;
    this.#sharesMemory = sharesMemory;
  }

  /** Starts the worker for short tasks while the player is still busy with something else. */
  warmUp(): void {
    if (this.#running === 0) this.#warm = this.#takeWarm();
  }

  /** Ends that worker if it is idle, to free what its last task left in memory. */
  release(): void {
    this.#warm?.end();
    this.#warm = undefined;
  }

  /**
   * A short task. With shared memory it starts at once, and `signal` makes it end with what it has.
   * Otherwise it cannot be stopped, so tasks take turns, and one cancelled before its turn is dropped.
   */
  async run<Name extends keyof Own & string>(
    name: Name,
    request: TaskRequest<Own, Name>,
    signal = new AbortController().signal,
  ): Promise<ResultOf<Own[Name]> | undefined> {
    if (!this.#sharesMemory) {
      const turn = this.#queue.then(() =>
        signal.aborted ? undefined : this.#runWarm(name, request),
      );
      this.#queue = turn.catch(() => {});
      return turn;
    }
    const flag = new Int32Array(new SharedArrayBuffer(4));
    const cancel = () => Atomics.store(flag, 0, 1);
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    try {
      return await this.#runWarm(name, request, flag);
    } finally {
      signal.removeEventListener("abort", cancel);
    }
  }

  /** Lends `work` as many workers as it has tasks at once, until it ends or `signal` aborts. */
  async withOwnWorkers<Result>(
    signal: AbortSignal,
    work: (run: RunTask<Own>) => Promise<Result>,
  ): Promise<Result> {
    const all: Connection<Own>[] = [];
    const idle: Connection<Own>[] = [];
    let isOver = signal.aborted;
    function endAll(): void {
      isOver = true;
      for (const worker of all) worker.end();
    }
    const run: RunTask<Own> = async (name, request) => {
      if (isOver) return undefined;
      const worker = idle.pop() ?? new Connection<Own>(this.#start());
      if (!all.includes(worker)) all.push(worker);
      try {
        const result = await worker.run(name, request);
        idle.push(worker);
        return result;
      } catch (error) {
        if (isOver) return undefined;
        throw error;
      }
    };
    signal.addEventListener("abort", endAll);
    try {
      return await work(run);
    } finally {
      signal.removeEventListener("abort", endAll);
      endAll();
    }
  }

  #takeWarm(): Connection<Own> {
    const warm = this.#warm;
    this.#warm = undefined;
    return warm && !warm.isEnded ? warm : new Connection(this.#start());
  }

  async #runWarm<Name extends keyof Own & string>(
    name: Name,
    request: TaskRequest<Own, Name>,
    cancelFlag?: Int32Array,
  ): Promise<ResultOf<Own[Name]>> {
    const worker = this.#takeWarm();
    this.#running++;
    try {
      return await worker.run(name, request, cancelFlag);
    } finally {
      this.#running--;
      if (this.#warm) worker.end();
      else this.#warm = worker;
    }
  }
}
