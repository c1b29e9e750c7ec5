/** Writes generated/: the English messages, and each language's lists unless they are up to date. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeGenerated, writeOwnEnglish } from "@wordie/config/messages";
import { languageCodes, pathIn } from "./languages/folder.ts";
import { refresh } from "./output.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const inRoot = (path: string) => join(root, path);
const output = inRoot("generated");
const { devDependencies } = JSON.parse(readFileSync(inRoot("package.json"), "utf8"));
const versions = Object.entries(devDependencies)
  .filter(([, range]) => /^\d/.test(String(range)))
  .join();

writeOwnEnglish("words", output);

await refresh(output, {
  inputs: ["src/lists/packing.ts", "src/lists/facts.ts", "scripts", "data"].map(inRoot),
  versions,
  build: async () => (await import("./modules.ts")).buildModules(),
});

const OWN_INPUTS = [
  "language.json",
  "also-secrets.txt",
  "not-secrets.txt",
  "withdrawn.txt",
  "extra-guesses.txt",
  "denied.txt",
  "innocent.txt",
  "schedules",
];
const codes = languageCodes();
for (const code of codes) {
  await refresh(join(output, "languages", code), {
    inputs: [
      ...["src/lists/packing.ts", "scripts/languages", "languages/loan-words.txt"].map(inRoot),
      ...OWN_INPUTS.map((name) => pathIn(code, name)),
    ],
    versions,
    build: async () => (await import("./languages/modules.ts")).buildLanguage(code),
  });
}

const imports = codes.map((code) => `  ${code}: () => import("./languages/${code}/index.js"),\n`);
writeGenerated(join(output, "languages.js"), `export default {\n${imports.join("")}};\n`);
writeGenerated(
  join(output, "languages.d.ts"),
  `type Load<Data> = () => Promise<{ default: { data: Data } }>;
declare const languages: Record<string, Load<Record<string, Load<unknown>>>>;
export default languages;
`,
);
