/** Turns the selected words into the modules of generated/, as file names with their text. */
import { packFacts } from "../src/lists/facts.ts";
import {
  definitionChunk,
  EVERY_LENGTH,
  LENGTHS,
  type PackedDictionary,
  packWords,
} from "../src/lists/packing.ts";
import { definitionOf, ownDefinitions } from "./definitions.ts";
import { factsOf } from "./facts.ts";
import { isDenied, isSecret, themes, wordsOfLength } from "./select.ts";
import { americanTiers, rankOf } from "./sources.ts";
import { sensesOf } from "./wordnet.ts";

/** The parts that the entry `en5` imports at once. */
const EN5 = ["common", "dictionary", "facts"];

export function buildModules(): Map<string, string> {
  const common = new Map<string, string>();
  const dictionaries = new Map<string, PackedDictionary>();
  const definitions = new Map<string, string>();
  for (const length of LENGTHS) {
    const words = wordsOfLength(length);
    common.set(`${length}`, words.filter(isSecret).join(" "));
    dictionaries.set(`${length}`, packDictionary(words));
    for (const word of words.filter(needsDefinition).sort()) {
      const definition = definitionOf(word);
      const chunk = definitionChunk(word);
      if (definition)
        definitions.set(chunk, `${definitions.get(chunk) ?? ""}${word} ${definition}\n`);
    }
  }
  common.set(EVERY_LENGTH, packWords([...common.values()].join(" ").split(" ").sort()));
  const dictionaryType = "{ familiar: string; ranking: string; rare: string; denied: string }";
  const facts = new Map([["5", packFacts(wordsOfLength(5).sort().map(factsOf))]]);
  return new Map([
    [
      "en5.js",
      EN5.map((name) => `export { default as ${name} } from "./${name}-5.js";\n`).join(""),
    ],
    ["en5.d.ts", `export const common: string, dictionary: ${dictionaryType}, facts: unknown;\n`],
    ...family("common", "string", common),
    ...family("dictionary", dictionaryType, dictionaries),
    ...family("themes", "Record<string, string>", new Map([["en", themes()]])),
    ...family("facts", "unknown", facts),
    ...family("definitions", "string", definitions),
  ]);
}

/** Any five-letter word may yet be a Wordle answer, except the plurals. */
function needsDefinition(word: string): boolean {
  const headword = sensesOf(word).length > 0 || ownDefinitions.has(word);
  const inflected = /(?:s|ed)$/.test(word);
  return (
    isSecret(word) || (word.length === 5 && (headword || (americanTiers.has(word) && !inflected)))
  );
}

function packDictionary(words: readonly string[]): PackedDictionary {
  const shown = words.filter((word) => !isDenied(word));
  const isRanked = (word: string) => isSecret(word) || rankOf(word) !== undefined;
  const ranked = shown.filter(isRanked);
  return {
    familiar: packWords(ranked.filter((word) => !isSecret(word))),
    ranking: ranked.map((word) => Number(isSecret(word))).join(""),
    rare: packWords(shown.filter((word) => !isRanked(word)).sort()),
    denied: packWords(words.filter(isDenied).sort()),
  };
}

/** One module per part, and an index of literal imports, which every bundler can split. */
function family(name: string, type: string, parts: Map<string, unknown>): [string, string][] {
  const imports = [...parts.keys()].map(
    (key) => `  "${key}": () => import("./${name}-${key}.js"),`,
  );
  const declaration = `declare const modules: Record<string, () => Promise<{ default: ${type} }>>;`;
  return [
    ...[...parts].map(([key, data]): [string, string] => [
      `${name}-${key}.js`,
      `export default ${JSON.stringify(data)};\n`,
    ]),
    [`${name}.js`, `export default {\n${imports.join("\n")}\n};\n`],
    [`${name}.d.ts`, `${declaration}\nexport default modules;\n`],
  ];
}
