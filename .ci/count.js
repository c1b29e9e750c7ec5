// Adds up the JUnit reports of every package. A skipped test, or a missing report, is a failure.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const inside = (folder) => readdirSync(folder).map((name) => join(folder, name));
const PACKAGES = [...inside("packages"), ...inside("apps"), "tooling"];
/** Enough of a failed test's report to name it and its error, at the end of a long log. */
const SHOWN = 1200;

let passed = 0;
let failed = 0;
for (const name of PACKAGES) {
  const folder = join(name, "reports");
  const files = existsSync(folder) ? readdirSync(folder).filter((f) => f.endsWith(".xml")) : [];
  const cases = files.flatMap((file) =>
    readFileSync(join(folder, file), "utf8").split("<testcase ").slice(1),
  );
  const bad = cases.filter((text) => /<(failure|error|skipped)[\s/>]/.test(text));
  for (const text of bad) console.error(`${name}: ${text.slice(0, SHOWN)}\n`);
  if (cases.length === 0) console.error(`${name} reported no tests.`);
  passed += cases.length - bad.length;
  failed += cases.length === 0 ? 1 : bad.length;
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
