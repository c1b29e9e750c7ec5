import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

const NODE = { platform: "node", target: "node20.19", minify: true, logLevel: "warning" } as const;

/**
 * Bundles the program with every dependency, flat in one folder, and gives the files it read.
 * Whatever is imported dynamically gets a file of its own, so a command compiles only its own code.
 */
export async function bundle(outdir: string): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    ...NODE,
    absWorkingDir: PACKAGE,
    entryPoints: { wordie: "src/wordie.ts", "coach-worker": "src/coach/worker.ts" },
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    conditions: ["wordie-source"],
    legalComments: "none",
    metafile: true,
    write: false,
  });
  mkdirSync(outdir, { recursive: true });
  const ofCommonJs = Object.entries(metafile.outputs)
    .filter(([, { entryPoint = "" }]) => metafile.inputs[entryPoint]?.format === "cjs")
    .map(([path]) => basename(path));
  // esbuild splits only ES modules, and Node loads CommonJS sooner.
  const converted = outputFiles.map(async ({ path, text }) => {
    const { code } = await transform(text, {
      ...NODE,
      format: "cjs",
      supported: { "dynamic-import": false },
      define: { "import.meta.dirname": "__dirname" },
      // A CommonJS library would otherwise have only a default export.
      footer: ofCommonJs.includes(basename(path)) ? "module.exports=module.exports.default;" : "",
    });
    writeFileSync(path, code, { mode: code.startsWith("#!") ? 0o755 : 0o644 });
  });
  await Promise.all(converted);
  writeFileSync(join(outdir, "package.json"), '{ "type": "commonjs" }\n');
  return Object.keys(metafile.inputs);
}
