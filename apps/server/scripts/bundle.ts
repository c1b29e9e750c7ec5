import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { rolldown } from "rolldown";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/** Bundles the server with its word data and all but its native library, and gives the files it read. */
export async function bundle(dir: string): Promise<string[]> {
  const build = await rolldown({
    cwd: PACKAGE,
    input: { "wordie-server": "src/wordie-server.ts", "coach-worker": "src/coach-worker.ts" },
    platform: "node",
    // After libsql come the optional native helpers of pg and ws, which do without them.
    external: ["libsql", "pg-native", "bufferutil", "utf-8-validate"],
    resolve: { conditionNames: ["wordie-source", "node", "default"] },
    transform: { target: "node20.19" },
  });
  // Names are kept, for the stacks in the log.
  const { output } = await build.write({ dir, comments: false });
  await build.close();
  chmodSync(join(dir, "wordie-server.js"), 0o755);
  writeFileSync(join(dir, "package.json"), '{ "type": "module" }\n');
  return output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
}
