import { fileURLToPath } from "node:url";
import { build, type Metafile } from "esbuild";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/** commander and undici are CommonJS, and look for `require`. */
const BANNER =
  'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);';

/** Bundles the program and the coach's worker, with every dependency, flat in one folder. */
export async function bundle(outdir: string): Promise<Metafile> {
  const { metafile } = await build({
    absWorkingDir: PACKAGE,
    entryPoints: { wordie: "src/wordie.ts", "coach-worker": "src/coach/worker.ts" },
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    conditions: ["wordie-source"],
    banner: { js: BANNER },
    minify: true,
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
  });
  return metafile;
}
