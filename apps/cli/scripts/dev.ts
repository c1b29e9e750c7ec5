import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle } from "./bundle.ts";

// Ctrl-C is the game's to handle, and the folder must still be removed afterwards.
process.on("SIGINT", () => {});
const folder = mkdtempSync(join(tmpdir(), "wordie-dev-"));
try {
  // Bundling takes about a second, and gives the worker the same source as the main thread.
  await bundle(folder);
  const args = [join(folder, "wordie.js"), ...process.argv.slice(2)];
  // pnpm runs a script in its package's folder, but paths are typed from the caller's.
  const cwd = process.env.INIT_CWD;
  process.exitCode = spawnSync(process.execPath, args, { cwd, stdio: "inherit" }).status ?? 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
