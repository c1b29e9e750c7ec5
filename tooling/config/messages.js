// Compiles ICU catalogues to typed functions, so that no app ships a parser or waits for one.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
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
function argumentsOf(tokens, found = new Map()) {
  for (const token of tokens) {
    if (token.type in TYPES && found.get(token.arg) !== "number") {
      found.set(token.arg, TYPES[token.type]);
    }
    for (const option of token.cases ?? []) argumentsOf(option.tokens, found);
  }
  return found;
}

function typeOf(entry) {
  if (typeof entry !== "string") {
    const fields = Object.entries(entry).map(([key, inner]) => `"${key}": ${typeOf(inner)};\n`);
    return `{\n${fields.join("")}}`;
  }
  const values = Array.from(argumentsOf(parse(entry)), ([name, type]) => `${name}: ${type}`);
  return values.length > 0 ? `(values: { ${values.join("; ")} }) => string` : "() => string";
}

/** By rename, since several packages' tasks may run at once; and only on a change, for watchers. */
export function writeGenerated(file, text) {
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, text);
  renameSync(`${file}.${process.pid}`, file);
}

/** Turns a JSON file of ICU messages into `${output}.js` and its types. */
export function compileMessages(source, output, language = "en") {
  const messages = JSON.parse(readFileSync(source, "utf8"));
  writeGenerated(`${output}.js`, compileModule(new MessageFormat(language), messages));
  writeGenerated(
    `${output}.d.ts`,
    `declare const messages: ${typeOf(messages)};\nexport default messages;\n`,
  );
}
