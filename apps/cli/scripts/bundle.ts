import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build, type Plugin } from "esbuild";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/**
 * Word lists, the kernel, and the libraries for scraping and text width. They are slow to load and
 * share no state with the program, so each gets a file of its own that is read only when needed.
 */
const HEAVY =
  /^(cheerio|htmlparser2|socks|undici)\b|\/(schedules\/\w+|\w+(-\d+)+|generated\/kernel|wrap)\.[jt]s$/;

const SHARED = {
  absWorkingDir: PACKAGE,
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20.19",
  supported: { "dynamic-import": false },
  conditions: ["wordie-source"],
  minify: true,
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
} satisfies BuildOptions;

/** Leaves heavy modules out, and notes each one's source under the name of its file. */
function splitOff(heavy: Record<string, string>): Plugin {
  return {
    name: "split-off",
    setup({ onResolve, resolve }) {
      onResolve({ filter: HEAVY }, async ({ path, kind, resolveDir, pluginData }) => {
        // Only a generated module with a number in its name is a list.
        const isSource = /-\d+\.ts$/.test(path) && !join(resolveDir, path).includes("generated");
        if (pluginData || isSource) return undefined;
        const name = path.replace(/^[./]+|\.[jt]s$/g, "").replaceAll("/", "-");
        heavy[name] = (await resolve(path, { kind, resolveDir, pluginData: true })).path;
        return { path: `./${name}.js`, external: true, sideEffects: false };
      });
    },
  };
}

/** Bundles the program with every dependency, flat in one folder, and gives the files it read. */
export async function bundle(outdir: string): Promise<string[]> {
  const heavy: Record<string, string> = {};
  const results = await Promise.all([
    build({ ...SHARED, outdir, entryPoints: ["src/wordie.ts"] }),
    build({
      ...SHARED,
      outdir,
      entryPoints: { main: "src/main.ts", "coach-worker": "src/coach/worker.ts" },
      plugins: [splitOff(heavy)],
      define: { "import.meta.url": "ownUrl.href" },
      banner: {
        js: '"use strict";const ownUrl={get href(){return require("node:url").pathToFileURL(__filename).href}};',
      },
    }),
  ]);
  // Their importers take `module.exports` for the default export, as Node does.
  const footer = { js: "module.exports=module.exports.default??module.exports;" };
  const splitResult = await build({ ...SHARED, outdir, entryPoints: heavy, footer });
  writeFileSync(join(outdir, "package.json"), '{ "type": "commonjs" }\n');
  return [...results, splitResult].flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
