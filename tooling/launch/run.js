import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const require = createRequire(import.meta.url);

/**
 * Runs a script with this Node, which needs no shell on any platform, and exits if it fails.
 * A quiet run shows its output only then, and on stderr.
 * @param {string[]} args
 * @param {{ quiet?: boolean, cwd?: string }} [options]
 */
export function node(args, { quiet = false, cwd = ROOT } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", NODE_RELEASE: process.version },
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status === 0) return;
  if (quiet) console.error(stdout, stderr);
  process.exit(status ?? 1);
}

/**
 * @param {string[]} args
 * @param {{ quiet?: boolean }} [options]
 */
export function turbo(args, options) {
  node([require.resolve("turbo/bin/turbo"), "run", ...args], options);
}

/**
 * Runs a TypeScript file on the packages' source.
 * @param {string[]} args
 * @param {{ cwd?: string }} [options]
 */
export function tsx(args, options) {
  node([require.resolve("tsx/cli"), "--conditions=wordie-source", ...args], options);
}
