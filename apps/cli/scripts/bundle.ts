import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/**
 * Each file costs time to find and open, so a game starts from these few and not from thirty. Each
 * holds the modules named and all that they import, unless an earlier one has it.
 */
const START = {
  rules: /core.src.(setup.set-up|play)\.ts$/,
  shelf: /(cli.src.platform.storage.shelf|core.src.setup.shelf|core.src.records.summary)\.ts$/,
  // With what `solve` shares with a game, so that it loads none of the rest.
  program:
    /(cli.src.(program.run|ui.palette)|words.src.system.read-bytes|play.src.models.checked)\.ts$/,
  game: /cli.src.features.game.play\.ts$/,
};

/**
 * Bundles the program with every dependency, flat in one folder, and gives the files it read.
 * Whatever is imported dynamically gets a file of its own, so a command compiles only its own code.
 */
export async function bundle(dir: string): Promise<string[]> {
  const { output } = await build({
    cwd: PACKAGE,
    input: {
      wordie: "src/wordie.ts",
      "coach-worker": "src/platform/worker.ts",
    },
    platform: "node",
    resolve: { conditionNames: ["wordie-source", "node", "default"] },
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
      codeSplitting: {
        groups: Object.entries(START).map(([name, test]) => ({ name, test })),
      },
    },
  });
  chmodSync(join(dir, "wordie.js"), 0o755);
  writeFileSync(join(dir, "package.json"), '{ "type": "commonjs" }\n');
  return output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
}
