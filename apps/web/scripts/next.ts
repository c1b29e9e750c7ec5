import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

export const APP_FOLDER = fileURLToPath(new URL("..", import.meta.url));

/** Runs Next's command line with its telemetry off, and ends this process if it fails. */
export function runNext(args: readonly string[], env: Record<string, string> = {}): void {
  const next = createRequire(import.meta.url).resolve("next/dist/bin/next");
  const { status } = spawnSync(process.execPath, [next, ...args], {
    cwd: APP_FOLDER,
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", ...env },
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}
