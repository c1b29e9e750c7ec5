import { expect, test } from "vitest";
import { WorkerError, WorkerPool } from "../src/workers/pool.ts";
import { startWorker } from "./worker.ts";

const seen = new WeakSet();
const tasks = {
  count(_data, to, { report }) {
    for (let i = 1; i < to; i++) report(i);
    return to;
  },
  knows: (data) => seen.has(data) || !seen.add(data),
  forever: () => new Promise(() => {}),
  async untilCancelled(_data, _input, { report, cancelled }) {
    report("begun");
    while (!cancelled()) await new Promise((resolve) => setTimeout(resolve));
    return "so far";
  },
  fail() {
    throw new Error("Out of order");
  },
};

function poolOf(options?) {
  const workers = { started: 0, ended: 0 };
  const pool = new WorkerPool(() => {
    const worker = startWorker(tasks);
    workers.started++;
    function end() {
      workers.ended++;
      worker.end();
    }
    return { ...worker, end };
  }, options);
  return { pool, workers };
}

test("short tasks share a warm worker, which reports progress and keeps their data", async () => {
  const { pool, workers } = poolOf();
  const [data, heard] = [{ words: ["crane"] }, []];
  pool.warmUp();
  const results = await Promise.all([
    pool.run("count", { data, input: 3, onProgress: (count) => heard.push(count) }),
    pool.run("knows", { data }),
    pool.run("knows", { data }),
    pool.run("knows", { data: { ...data } }),
    pool.run("fail", { data }, AbortSignal.abort()),
  ]);
  expect([results, heard]).toEqual([
    [3, false, true, false, undefined],
    [1, 2],
  ]);
  expect(workers).toEqual({ started: 1, ended: 0 });
  pool.release();
  expect(workers.ended).toBe(1);
});

test("a long task holds up no short one, and cancelling ends its worker", async () => {
  const { pool, workers } = poolOf();
  const cancel = new AbortController();
  const long = pool.withOwnWorkers(cancel.signal, (run) => run("forever", {}));
  expect(await pool.run("count", { input: 1 })).toBe(1);
  cancel.abort();
  expect(await long).toBeUndefined();
  expect(workers).toEqual({ started: 2, ended: 1 });
  await pool.withOwnWorkers(new AbortController().signal, (run) => run("count", { input: 1 }));
  expect(workers).toEqual({ started: 3, ended: 2 });
});

test("with shared memory, a cancelled task ends with what it has", async () => {
  const { pool } = poolOf({ sharesMemory: true });
  const cancel = new AbortController();
  const request = { onProgress: () => cancel.abort() };
  expect(await pool.run("untilCancelled", request, cancel.signal)).toBe("so far");
});

test("a worker whose task throws is replaced", async () => {
  const { pool, workers } = poolOf();
  const error = await pool.run("fail", {}).catch((error) => error);
  expect([error instanceof WorkerError, error.cause.message]).toEqual([true, "Out of order"]);
  expect(await pool.run("count", { input: 1 })).toBe(1);
  expect(workers).toEqual({ started: 2, ended: 1 });
});
