import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/**
 * Bundles the program with every dependency, flat in one folder, and gives the files it read.
 * Whatever is imported dynamically gets a file of its own, which is read on first use.
 */
export async function bundle(dir: string): Promise<string[]> {
  const { output } = await build({
    cwd: PACKAGE,
    input: {
      wordie: "src/wordie.ts",
      "coach-worker": "src/platform/worker.ts",
    },
    platform: "node",
    resolve: {
      conditionNames: ["wordie-source", "node", "default"],
      // Its build for Node loads worker threads, for asynchronous calls that we never make.
      alias: { fflate: "fflate/browser" },
    },
    transform: { target: "node20.19" },
    output: {
      dir,
      // Node loads CommonJS sooner than ES modules, and ASCII sooner than other text.
      format: "cjs",
      dynamicImportInCjs: false,
      minify: {
        compress: true,
        mangle: true,
        codegen: { removeWhitespace: true, asciiOnly: true },
      },
      comments: false,
    },
  });
  chmodSync(join(dir, "wordie.js"), 0o755);
  writeFileSync(join(dir, "package.json"), '{ "type": "commonjs" }\n');
  return output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
}
