/** Writes generated/: the English messages, and the lists unless they are up to date. */
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileMessages } from "@wordie/config/messages";

const root = fileURLToPath(new URL("..", import.meta.url));
const output = join(root, "generated");
const STAMP = "inputs.sha256";

function hashOfInputs(): string {
  const filesIn = (folder: string) =>
    fs.readdirSync(join(root, folder)).map((name) => join(folder, name));
  // package.json stands for the data packages, which it pins exactly.
  const inputs = [
    "package.json",
    "src/packing.ts",
    "src/facts.ts",
    ...filesIn("scripts"),
    ...filesIn("data"),
  ];
  const hash = createHash("sha256");
  for (const path of inputs.sort()) hash.update(fs.readFileSync(join(root, path)));
  return hash.digest("hex");
}

function isUpToDate(hash: string): boolean {
  if (!fs.existsSync(join(output, STAMP))) return false;
  const [stamped, ...names] = fs.readFileSync(join(output, STAMP), "utf8").split("\n");
  return stamped === hash && names.every((name) => fs.existsSync(join(output, name)));
}

compileMessages(join(root, "src", "english.json"), join(output, "english"));

const hash = hashOfInputs();
if (!isUpToDate(hash)) {
  const { buildModules } = await import("./modules.ts");
  const modules = buildModules();
  modules.set(STAMP, [hash, ...modules.keys()].join("\n"));
  fs.mkdirSync(output, { recursive: true });
  // By rename and with the stamp last, since other tasks may be reading or generating too.
  for (const [name, text] of modules) {
    const draft = join(output, `${name}.${process.pid}.tmp`);
    fs.writeFileSync(draft, text);
    fs.renameSync(draft, join(output, name));
  }
  for (const name of fs.readdirSync(output)) {
    if (!modules.has(name) && !/^english\.|\.tmp$/.test(name))
      fs.rmSync(join(output, name), { force: true });
  }
}
