// Adds up the JUnit reports of every package. A skipped test, or a missing report, is a failure.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const inside = (folder) => readdirSync(folder).map((name) => join(folder, name));
const PACKAGES = [...inside("packages"), ...inside("apps"), "tooling"];

let passed = 0;
let failed = 0;
for (const name of PACKAGES) {
  const folder = join(name, "reports");
  const files = existsSync(folder) ? readdirSync(folder).filter((f) => f.endsWith(".xml")) : [];
  const cases = files.flatMap((file) =>
    readFileSync(join(folder, file), "utf8").split("<testcase ").slice(1),
  );
  const bad = cases.filter((text) => /<(failure|error|skipped)[\s/>]/.test(text)).length;
  if (cases.length === 0) console.error(`${name} reported no tests.`);
  passed += cases.length - bad;
  failed += cases.length === 0 ? 1 : bad;
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
