import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle, PACKAGE } from "./bundle.ts";

// Bundling takes well under a second, and gives the worker the same source as the main thread.
const generated = join(PACKAGE, "generated");
mkdirSync(generated, { recursive: true });
const folder = mkdtempSync(join(generated, "dev-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
await bundle(folder);

// pnpm runs a script in its package's folder, but paths are typed from the caller's.
process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(join(folder, "wordie.js")).href);
