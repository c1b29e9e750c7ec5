import { createBirpc } from "birpc";

/** One end of the line between a worker and its pool. */
export interface Channel {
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
export type Tasks = Record<string, (data: never, input: never, control: never) => unknown>;

export interface TaskCall {
  name: string;
  /** Absent when it is that of the worker's last task. */
  data?: unknown;
  input: unknown;
  /** A busy worker reads no messages, so it is cancelled through this shared memory. */
  cancelFlag?: Int32Array | undefined;
}

export interface WorkerSide {
  run(call: TaskCall): unknown;
}

export interface PoolSide {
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
