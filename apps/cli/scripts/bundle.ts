import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { bytecodeName, wrapped } from "../src/bytecode.ts";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/**
 * Word lists, the solver's kernel and the scraper's libraries. They are large and share no state
 * with the program, so each gets a file of its own that is read only when it is needed.
 */
const HEAVY =
  /^(cheerio|htmlparser2|undici)\b|\/(schedules\/\w+|\w+(-\d+)+|generated\/kernel)\.[jt]s$/;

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
        if (pluginData) return undefined;
        const name = path.replace(/^[./]+|\.[jt]s$/g, "").replaceAll("/", "-");
        heavy[name] = (await resolve(path, { kind, resolveDir, pluginData: true })).path;
        return { path: `./${name}.js`, external: true, sideEffects: false };
      });
    },
  };
}

/** Parts of Node that take milliseconds to load, and that a game imports but seldom calls. */
const loadOnFirstUse: Plugin = {
  name: "load-on-first-use",
  setup({ onResolve, onLoad }) {
    const filter = /^node:(child_process|fs\/promises|timers\/promises)$/;
    onResolve({ filter, namespace: "file" }, ({ path }) => ({ path, namespace: "late" }));
    onLoad({ filter, namespace: "late" }, ({ path }) => ({
      // As the prototype, because esbuild copies an import's own properties.
      contents: `module.exports = Object.create(new Proxy({}, { get: (_, name) => require("${path}")[name] }));`,
    }));
  },
};

/** Every function is compiled now, where V8 would wait for its first call. */
function writeBytecode(outdir: string): void {
  const source = wrapped(readFileSync(join(outdir, "main.js"), "utf8"));
  setFlagsFromString("--no-lazy");
  const script = new Script(source, { filename: "main.js" });
  setFlagsFromString("--lazy");
  writeFileSync(join(outdir, bytecodeName()), script.createCachedData());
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
      plugins: [splitOff(heavy), loadOnFirstUse],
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
  writeBytecode(outdir);
  return [...results, splitResult].flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
