import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Coach } from "@wordie/play/coach";
import { think } from "@wordie/play/coach/tasks";
import { onTestFinished, vi } from "vitest";
import { startServer } from "../../src/server.ts";

/** A worker needs a bundle, which `spawnServer` has. */
const coach: Coach = { run: async (job, hear) => think(job, hear) };

/** The real server in this process, on a free port with an empty home, until the test ends. */
export async function serverForTest(env: Record<string, string> = {}) {
  const home = mkdtempSync(join(tmpdir(), "wordie-server-"));
  let log = "";
  let ahead = 0;
  const logTo = {
    write(line: string) {
      log += line;
    },
  };
  const start = (PORT: string) =>
    startServer(
      { PORT, WORDIE_HOME: home, WORDIE_OFFLINE: "1", WORDIE_LOG: "debug", ...env },
      { logTo, coach, now: () => Date.now() + ahead },
    );
  let server: Awaited<ReturnType<typeof start>> | undefined;
  async function stop(): Promise<void> {
    const running = server;
    server = undefined;
    await running?.stop();
  }
  onTestFinished(async () => {
    await stop();
    rmSync(home, { recursive: true });
  });
  server = await start("0");
  const url = server.url.replace("localhost", "127.0.0.1");
  return {
    /** Ends in a slash. */
    url,
    /** The folder of `server.sqlite`. */
    home,
    log: () => log,
    /** Puts the server's clock forward. Jobs that run at intervals see it after a `restart`. */
    advance(milliseconds: number) {
      ahead += milliseconds;
    },
    stop,
    /** Stops it if it is running, and starts it at the same address. */
    async restart(): Promise<void> {
      await stop();
      // Another program may hold the port for a moment, while the server is down.
      server = await vi.waitFor(() => start(new URL(url).port), { timeout: 60_000 });
    },
  };
}
