/** Keeps a folder of generated modules up to date with the files that they are made from. */
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";

const STAMP = "inputs.sha256";

function filesIn(folder: string): string[] {
  const files = fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ name }) => join(folder, name));
}

/** An input is a file, or the files directly in a folder. */
function hashOf(inputs: readonly string[], versions: string): string {
  const paths = inputs
    .filter((path) => fs.existsSync(path))
    .flatMap((path) => (fs.statSync(path).isDirectory() ? filesIn(path) : path));
  const hash = createHash("sha256").update(versions);
  for (const path of paths.sort()) hash.update(fs.readFileSync(path));
  return hash.digest("hex");
}

function isUpToDate(output: string, hash: string): boolean {
  if (!fs.existsSync(join(output, STAMP))) return false;
  const [stamped, ...names] = fs.readFileSync(join(output, STAMP), "utf8").split("\n");
  return stamped === hash && names.every((name) => fs.existsSync(join(output, name)));
}

interface Recipe {
  inputs: readonly string[];
  /** Stands for the data packages, which are pinned exactly. */
  versions: string;
  build(): Promise<Map<string, string>>;
}

export async function refresh(output: string, { inputs, versions, build }: Recipe): Promise<void> {
  const hash = hashOf(inputs, versions);
  if (isUpToDate(output, hash)) return;
  const modules = await build();
  modules.set(STAMP, [hash, ...modules.keys()].join("\n"));
  fs.mkdirSync(output, { recursive: true });
  // By rename and with the stamp last, since other tasks may be reading or generating too.
  for (const [name, text] of modules) {
    const draft = join(output, `${name}.${process.pid}.tmp`);
    fs.writeFileSync(draft, text);
    fs.renameSync(draft, join(output, name));
  }
  for (const name of fs.readdirSync(output)) {
    if (!modules.has(name) && !/^(coded|english|languages)\b|\.tmp$/.test(name))
      fs.rmSync(join(output, name), { force: true });
  }
}
