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

/** The compiler joins parts with `+`, so a number that no text follows would stay one, or be added. */
function bareArguments(tokens) {
  const [first, second] = tokens;
  const isBare = first?.type === "argument" && (!second || second.type === "argument");
  const inner = tokens.flatMap(({ cases = [] }) =>
    cases.flatMap((one) => bareArguments(one.tokens)),
  );
  return isBare ? [first, ...inner] : inner;
}

function asText(entry) {
  if (typeof entry !== "string") {
    return Object.fromEntries(Object.entries(entry).map(([key, inner]) => [key, asText(inner)]));
  }
  return bareArguments(parse(entry)).reduceRight((message, { ctx }) => {
    const end = message.indexOf("}", ctx.offset);
    return `${message.slice(0, end)}, text${message.slice(end)}`;
  }, entry);
}

/** The source of a module that exports these messages as functions, in the same shape. */
export function moduleOf(messages, language) {
  const format = new MessageFormat(language, { customFormatters: { text: (value) => `${value}` } });
  return compileModule(format, asText(messages));
}

/** By rename, since several packages' tasks may run at once; and only on a change, for watchers. */
export function writeGenerated(file, text) {
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, text);
  renameSync(`${file}.${process.pid}`, file);
}

/** Turns a JSON file of ICU messages into `${output}.js` and its types. */
export function compileMessages(source, output) {
  const messages = JSON.parse(readFileSync(source, "utf8"));
  writeGenerated(`${output}.js`, moduleOf(messages, "en"));
  writeGenerated(
    `${output}.d.ts`,
    `declare const messages: ${typeOf(messages)};\nexport default messages;\n`,
  );
}
