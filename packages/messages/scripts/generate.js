// Compiles the catalogue in three parts: what any program may say, and each app's own.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  compileEnglish,
  moduleOf,
  writeEnglish,
  writeFormatter,
  writeGenerated,
} from "@wordie/config/messages";
import { AREAS, compare, readArea, TRANSLATIONS } from "./catalogue.js";

const generated = fileURLToPath(new URL("../generated", import.meta.url));

/** The areas that every game needs, which a translator has as fields. The others are imported. */
const AT_START = [
  ...["common", "games", "options", "presets", "records"],
  ...["site", "site-game", "site-pages"],
  ...["terminal", "terminal-errors", "terminal-help"],
];
/** These packages have their own English, which translators share. */
const OWN_ENGLISH = ["core", "words"];

const partOf = (area) => /^(site|terminal)\b/.exec(area)?.[1] ?? "common";
const nameOf = (area) => area.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** The English's shape, with the sound messages of a translation and without the others. */
function translated(english, sound, path) {
  if (typeof english === "string") return sound.get(path);
  const entries = Object.entries(english).map(([key, inner]) => [
    key,
    translated(inner, sound, `${path}.${key}`),
  ]);
  return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
}

/** Writes an area's English as a module of its own, and gives the line that exports it. */
function writeArea(area, folder) {
  const [name, output] = [nameOf(area), join(folder, "areas", area)];
  const { imports, source, type } = compileEnglish(readArea("en", area), output);
  const from = `from "../../../runtime/area.js";\n`;
  writeGenerated(
    `${output}.js`,
    `import { area } ${from}${imports}export const ${name}Text = area("${name}", ${source});\n`,
  );
  writeGenerated(
    `${output}.d.ts`,
    `import type { Area } ${from}export const ${name}Text: Area<${type}>;\n`,
  );
  return `export { ${name}Text } from "./areas/${area}.js";\n`;
}

writeFormatter(generated);
const soundIn = new Map(TRANSLATIONS.map((language) => [language, compare(language).sound]));

for (const part of ["common", "site", "terminal"]) {
  const areas = AREAS.filter((area) => partOf(area) === part);
  const byName = (some, read) => Object.fromEntries(some.map((one) => [nameOf(one), read(one)]));
  const folder = join(generated, part);
  const atStart = areas.filter((area) => AT_START.includes(area));
  writeEnglish(
    byName(atStart, (area) => readArea("en", area)),
    join(folder, "en"),
  );
  const imported = areas.filter((area) => ![...AT_START, ...OWN_ENGLISH].includes(area));
  const index = imported.map((area) => writeArea(area, folder)).join("");
  for (const file of ["areas.js", "areas.d.ts"]) writeGenerated(join(folder, file), index);
  for (const [language, sound] of soundIn) {
    // By this mark the site tells which of its bundled files only this language needs.
    const mark = `wordie-language:${language}`;
    const messages = byName(areas, (area) => translated(readArea("en", area), sound, area));
    writeGenerated(join(folder, `${language}.js`), moduleOf({ mark, ...messages }, language));
  }
  const loaders = TRANSLATIONS.map((language) => `${language}: () => import("./${language}.js")`);
  writeGenerated(join(folder, "translations.js"), `export default { ${loaders.join(", ")} };\n`);
  writeGenerated(
    join(folder, "translations.d.ts"),
    "declare const load: Record<string, () => Promise<{ default: object }>>;\nexport default load;\n",
  );
}
