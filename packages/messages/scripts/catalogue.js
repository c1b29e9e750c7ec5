// Reads the catalogues, and compares a translation with the English.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { argumentsOf, moduleOf } from "@wordie/config/messages";

const CATALOGUE = fileURLToPath(new URL("../catalogue", import.meta.url));

const areasIn = (language) =>
  readdirSync(join(CATALOGUE, language))
    .filter((file) => file.endsWith(".json"))
    .map((file) => basename(file, ".json"));

export const AREAS = areasIn("en");
export const TRANSLATIONS = readdirSync(CATALOGUE).filter((name) =>
  /^(?!en$)[a-z]{2,3}$/.test(name),
);

/** An area's messages, as they are nested in its file. */
export function readArea(language, area) {
  const file = join(CATALOGUE, language, `${area}.json`);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

/** Each message of an area under its path, such as `site-game.keys.enter`. */
function messagesIn(language, area) {
  const flat = (entry, path) =>
    typeof entry === "string"
      ? [[path, entry]]
      : Object.entries(entry).flatMap(([key, inner]) => flat(inner, `${path}.${key}`));
  return flat(readArea(language, area), area);
}

/** Why a translation cannot stand in for its English, if it cannot. */
export function faultOf(message, english, language) {
  if (english === undefined) return "the English has no such message";
  try {
    // Only compiling checks a plural's cases against the language's own.
    if (message.includes("{")) moduleOf({ message }, language);
  } catch (error) {
    return error.message.split("\n")[0];
  }
  const [own, wanted] = [argumentsOf(message), argumentsOf(english)];
  const namesOf = (found) => [...found.keys()].sort().join(", ");
  if (namesOf(own) !== namesOf(wanted)) {
    return `it has the arguments (${namesOf(own)}), and the English has (${namesOf(wanted)})`;
  }
  for (const [name, cases] of own) {
    const known = wanted.get(name);
    const odd = known.length > 0 && cases.find((key) => !known.includes(key));
    if (odd) return `the English has no case "${odd}" for ${name}`;
  }
  return undefined;
}

/** A translation's `sound` messages, its `faults`, and the English that it is `missing`: all by path. */
export function compare(language) {
  const english = new Map(AREAS.flatMap((area) => messagesIn("en", area)));
  const [sound, faults] = [new Map(), new Map()];
  for (const [path, message] of areasIn(language).flatMap((area) => messagesIn(language, area))) {
    const fault = faultOf(message, english.get(path), language);
    (fault ? faults : sound).set(path, fault ?? message);
  }
  const missing = new Map([...english].filter(([path]) => !sound.has(path)));
  return { sound, faults, missing };
}
