import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { bundle, PACKAGE } from "../../scripts/bundle.ts";

export interface ServerProcess {
  /** On 127.0.0.1, ending in a slash. */
  url: string;
  /** The folder of `server.sqlite`. */
  home: string;
  /** All that it has printed and logged. */
  log(): string;
  /** Ends it with SIGKILL unless told, and gives its exit status. */
  kill(signal?: NodeJS.Signals): Promise<number | null>;
  /** Kills it if it is running, and starts it at the same address. */
  restart(): Promise<void>;
  /** Kills it and deletes its files. Every test must end with this. */
  close(): Promise<void>;
}

/** Another program may hold the port for a moment, while the server is down. */
const RESTART_TRIES = 50;

/**
 * The real server in a process of its own, on a free port with an empty home. It suits any test
 * runner. `WORDIE_SITE` names a built site for it to serve, and `DATABASE_URL` a PostgreSQL.
 * It is bundled from the source, unless a `built` script is given.
 */
export async function spawnServer(
  env: Record<string, string> = {},
  built?: string,
): Promise<ServerProcess> {
  const folder = mkdtempSync(join(tmpdir(), "wordie-server-"));
  const home = join(folder, "home");
  symlinkSync(join(PACKAGE, "node_modules"), join(folder, "node_modules"), "junction");
  if (!built) await bundle(join(folder, "dist"));

  let child: ChildProcess | undefined;
  let log = "";
  function start(PORT: string): Promise<string> {
    const started = spawn(process.execPath, [built ?? join(folder, "dist", "wordie-server.js")], {
      env: {
        PORT,
        NODE_ENV: "test",
        WORDIE_HOME: home,
        WORDIE_OFFLINE: "1",
        WORDIE_LOG: "debug",
        ...env,
      },
      stdio: ["ignore", "pipe", "pipe"],
    });
    child = started;
    const from = log.length;
    return new Promise((resolve, reject) => {
      for (const stream of [started.stdout, started.stderr]) {
        stream.setEncoding("utf8").on("data", (text) => {
          log += text;
          const [, url] = /Wordie is at (\S+) .*\n.*reach it.*\n/.exec(log.slice(from)) ?? [];
          if (url) resolve(url.replace("localhost", "127.0.0.1"));
        });
      }
      started.on("close", () => reject(new Error(log.slice(from))));
    });
  }
  async function kill(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> {
    if (!child || child.exitCode !== null || child.signalCode !== null) return null;
    const closed = once(child, "close");
    child.kill(signal);
    return (await closed)[0];
  }
  const killAtExit = () => child?.kill("SIGKILL");
  process.on("exit", killAtExit);
  async function close(): Promise<void> {
    await kill();
    process.off("exit", killAtExit);
    rmSync(folder, { recursive: true, force: true });
  }

  const url = await start("0").catch(async (error) => {
    await close();
    throw error;
  });
  async function restart(tries = RESTART_TRIES): Promise<void> {
    await kill();
    await start(new URL(url).port).catch(async (error) => {
      if (tries === 0 || !error.message.includes("EADDRINUSE")) throw error;
      await pause(100);
      await restart(tries - 1);
    });
  }
  return { url, home, log: () => log, kill, restart: () => restart(), close };
}
