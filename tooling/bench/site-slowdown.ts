import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Worker as Thread } from "node:worker_threads";
import type { Browser, Page } from "@playwright/test";

/*
 * DevTools' CPU throttle slows a page's main thread and refuses workers, which is where the coach
 * runs. So the page's whole process is paused instead, for six milliseconds in every eight.
 */
const PAUSER = `
  const { pids, flag } = require("node:worker_threads").workerData;
  const send = (signal) => pids.forEach((pid) => { try { process.kill(pid, signal); } catch {} });
  while (flag[0] === 0) {
    send("SIGSTOP");
    Atomics.wait(flag, 0, 0, 6);
    send("SIGCONT");
    Atomics.wait(flag, 0, 0, 2);
  }`;

/** The processes of the pages in a browser that this benchmark launched. */
async function renderersOf(browser: Browser): Promise<number[]> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await devtools.detach();
  return processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
}

export async function slowed<Result>(
  browser: Browser,
  job: () => Promise<Result>,
): Promise<Result> {
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { pids: await renderersOf(browser), flag };
  const pauser = new Thread(PAUSER, { eval: true, workerData, execArgv: [] });
  await once(pauser, "online");
  try {
    return await job();
  } finally {
    Atomics.store(flag, 0, 1);
    await once(pauser, "exit");
  }
}

const SPIN = `
  const start = performance.now();
  for (let i = 0, x = 0; i < 2e7; i++) self.x = x = (Math.imul(x, 31) + i) | 0;
  postMessage(performance.now() - start);
`;

/** How many times slower a fixed loop in a worker really runs. */
export async function measuredSlowdown(browser: Browser, page: Page): Promise<number> {
  const spin = () =>
    page.evaluate(
      (source) =>
        new Promise<number>((resolve) => {
          const worker = new Worker(URL.createObjectURL(new Blob([source])));
          worker.onmessage = ({ data }) => resolve(data);
        }),
      SPIN,
    );
  const fast = Math.min(await spin(), await spin());
  return (await slowed(browser, spin)) / fast;
}

/** Watches the largest of the browser's page processes, workers included. Only Linux can tell. */
export function watchMemory(browser: Browser): () => { own: number; resident: number } {
  const peak = { own: 0, resident: 0 };
  const timer = setInterval(async () => {
    for (const pid of await renderersOf(browser).catch(() => [])) {
      try {
        const status = readFileSync(`/proc/${pid}/status`, "utf8");
        const megabytes = (field: RegExp) => Number(field.exec(status)?.[1] ?? 0) / 1024;
        peak.own = Math.max(peak.own, megabytes(/RssAnon:\s*(\d+)/));
        peak.resident = Math.max(peak.resident, megabytes(/VmHWM:\s*(\d+)/));
      } catch {
        // The process has ended, or this is not Linux.
      }
    }
  }, 200);
  return () => {
    clearInterval(timer);
    return peak;
  };
}
