// Captures what a built release stores and answers, as fixtures that later releases are held to:
//   WORDIE_CHECKOUT=BUILT_RELEASE pnpm --filter @wordie/tooling capture test/releases/fixtures/N
// The folder must already hold `program.mts`, a typed program that uses each documented export.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { captureCodes, captureCommands } from "./commands.ts";
import { captureHome } from "./home.ts";
import { captureLibrary } from "./library.ts";
import { captureSite } from "./site.ts";

if (!process.argv[2]) throw new Error("Name the folder for the fixtures.");
const fixtures = resolve(process.argv[2]);
const scratch = mkdtempSync(join(tmpdir(), "wordie-capture-"));

function keep(name: string, value: unknown): void {
  const text = Array.isArray(value)
    ? `[\n${value.map((item) => JSON.stringify(item)).join(",\n")}\n]`
    : JSON.stringify(value, null, 1);
  writeFileSync(join(fixtures, `${name}.json`), `${text}\n`);
}

const shared = await captureHome(fixtures);
const codes = captureCodes(scratch);
keep("codes", codes);
keep("commands", captureCommands(fixtures, scratch, shared));
keep("program-output", captureLibrary(fixtures, scratch));
const { addresses, browser, fullBrowser } = await captureSite(fixtures, codes, shared);
keep("addresses", addresses);
keep("browser", browser);
keep("full-browser", fullBrowser);
rmSync(scratch, { recursive: true });
