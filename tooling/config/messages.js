// Compiles ICU catalogues to typed functions, so that no app ships a parser or waits for one.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/compile-module.js";
import { parse } from "@messageformat/parser";

const TYPES = {
  argument: "string | number",
  function: "number",
  plural: "number",
  selectordinal: "number",
  select: "string | number | boolean",
};

/** Each argument of a message with its type. One that is counted anywhere must be a number. */
function typesOf(tokens, found = new Map()) {
  for (const token of tokens) {
    if (token.type in TYPES && found.get(token.arg) !== "number") {
      found.set(token.arg, TYPES[token.type]);
    }
    for (const option of token.cases ?? []) typesOf(option.tokens, found);
  }
  return found;
}

/** Each argument of a message, with the cases of its `select` if it has one. Throws if it is not ICU. */
export function argumentsOf(message) {
  const found = new Map();
  const visit = (tokens) => {
    for (const { type, arg, cases = [] } of tokens) {
      const keys = type === "select" ? cases.map(({ key }) => key) : [];
      if (type in TYPES) found.set(arg, [...(found.get(arg) ?? []), ...keys]);
      for (const option of cases) visit(option.tokens);
    }
  };
  visit(parse(message));
  return found;
}

function typeOf(entry) {
  if (typeof entry !== "string") {
    const fields = Object.entries(entry).map(([key, inner]) => `"${key}": ${typeOf(inner)};\n`);
    return `{\n${fields.join("")}}`;
  }
  const values = Array.from(typesOf(parse(entry)), ([name, type]) => `${name}: ${type}`);
  return values.length > 0 ? `(values: { ${values.join("; ")} }) => string` : "() => string";
}

/** The source of a module that exports these messages, in the same shape, for `messagesOf`. */
export function moduleOf(messages, language) {
  return compileModule(new MessageFormat(language, { returnType: "values" }), messages);
}

/** By rename, since several packages' tasks may run at once; and only on a change, for watchers. */
export function writeGenerated(file, text) {
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, text);
  renameSync(`${file}.${process.pid}`, file);
}

/**
 * Gives the source of English messages, and their type. Only those that take values are compiled
 * to functions, in `${output}.compiled.js`, and the rest stay text, which loads sooner.
 */
export function compileEnglish(messages, output) {
  const withValues = {};
  let count = 0;
  function sourceOf(entry) {
    if (typeof entry !== "string") {
      const fields = Object.entries(entry).map(([key, inner]) => `"${key}": ${sourceOf(inner)},\n`);
      return `{\n${fields.join("")}}`;
    }
    const tokens = parse(entry);
    if (typesOf(tokens).size === 0)
      return JSON.stringify(tokens.map(({ value }) => value).join(""));
    const name = `m${count++}`;
    withValues[name] = entry;
    return `compiled.${name}`;
  }
  const source = sourceOf(messages);
  writeGenerated(`${output}.compiled.js`, moduleOf(withValues, "en"));
  const imports = `import compiled from "./${basename(output)}.compiled.js";\n`;
  return { imports, source, type: typeOf(messages) };
}

/** Writes English messages as `${output}.js`, with their types. */
export function writeEnglish(messages, output) {
  const { imports, source, type } = compileEnglish(messages, output);
  writeGenerated(`${output}.js`, `${imports}export default ${source};\n`);
  writeGenerated(`${output}.d.ts`, `declare const messages: ${type};\nexport default messages;\n`);
}

/** Gives a package's `generated` folder the means to fill in messages. */
export function writeFormatter(folder) {
  for (const file of ["coded.js", "coded.d.ts"]) {
    writeGenerated(join(folder, file), readFileSync(new URL(file, import.meta.url), "utf8"));
  }
}

/** Gives a package the English of its own area of the catalogue, for its errors' messages. */
export function writeOwnEnglish(area, folder) {
  const source = new URL(`../../packages/messages/catalogue/en/${area}.json`, import.meta.url);
  writeEnglish(JSON.parse(readFileSync(source, "utf8")), join(folder, "english"));
  writeFormatter(folder);
}
