/** Turns a language's words into its modules in generated/, as file names with their text. */
import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { type PackedDictionary, packWords } from "../../src/lists/packing.ts";
import { pathIn, readLanguage, readWords } from "./folder.ts";
import { type Selection, selectWords } from "./select.ts";

function packDictionary({ secrets, ranked, rare, denied }: Selection): PackedDictionary {
  return {
    familiar: packWords(ranked.filter((word) => !secrets.has(word))),
    ranking: ranked.map((word) => Number(secrets.has(word))).join(""),
    rare: packWords(rare),
    denied: packWords(denied),
  };
}

export async function buildLanguage(code: string): Promise<Map<string, string>> {
  const parts = new Map<string, unknown>();
  for (const selection of await selectWords(readLanguage(code))) {
    const { length, secrets } = selection;
    const common = Array.from(secrets, ([word, text]) =>
      word === text ? word : `${word}:${text}`,
    );
    parts.set(`common-${length}`, common.join(" "));
    parts.set(`dictionary-${length}`, packDictionary(selection));
  }
  const schedules = pathIn(code, "schedules");
  for (const file of existsSync(schedules) ? readdirSync(schedules) : []) {
    const game = basename(file, ".txt");
    parts.set(`schedule-${game}`, readWords(code, `schedules/${game}`).join(" "));
  }
  // By this mark the site tells which of its bundled files only this language needs.
  const of = JSON.stringify(`wordie-language:${code}`);
  const imports = [...parts.keys()].map((name) => `  "${name}": () => import("./${name}.js"),\n`);
  return new Map([
    ...Array.from(parts, ([name, data]): [string, string] => [
      `${name}.js`,
      `export default { of: ${of}, data: ${JSON.stringify(data)} };\n`,
    ]),
    ["index.js", `export default { of: ${of}, data: {\n${imports.join("")}} };\n`],
  ]);
}
