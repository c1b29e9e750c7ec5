// Gathers the little that the rules and the solver need from each language's folder, so that a new
// language changes no source, and core still stands alone when packed.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeGenerated } from "@wordie/config/messages";

const FOLDERS = fileURLToPath(new URL("../../words/languages", import.meta.url));

/** A JSON file of every language that has it, with its code. */
function gathered(name: string) {
  return readdirSync(FOLDERS)
    .filter((code) => existsSync(join(FOLDERS, code, name)))
    .map((code) => [code, JSON.parse(readFileSync(join(FOLDERS, code, name), "utf8"))] as const);
}

function write(path: string, type: string, entries: (readonly [string, unknown])[]): void {
  writeGenerated(`${path}.js`, `export default ${JSON.stringify(Object.fromEntries(entries))};\n`);
  writeGenerated(
    `${path}.d.ts`,
    `declare const all: Record<string, ${type}>;\nexport default all;\n`,
  );
}

export function writeLanguages(generated: string): void {
  const languages = gathered("language.json");
  write(
    join(generated, "languages"),
    "{ name: string; alphabet: string; keyboard: string[] }",
    languages.map(([code, { name, alphabet, keyboard }]) => [code, { name, alphabet, keyboard }]),
  );
  write(
    join(generated, "foldings"),
    "string",
    languages.flatMap(([, { foldings }]) => Object.entries(foldings)),
  );
  write(join(generated, "openers"), "Record<string, string>", gathered("openers.json"));
}
