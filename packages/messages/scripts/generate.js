// Compiles each language into three modules: what any program may say, and each app's own.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { moduleOf, writeEnglish, writeFormatter, writeGenerated } from "@wordie/config/messages";
import { AREAS, compare, readArea, TRANSLATIONS } from "./catalogue.js";

const generated = fileURLToPath(new URL("../generated", import.meta.url));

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

writeFormatter(generated);
const soundIn = new Map(TRANSLATIONS.map((language) => [language, compare(language).sound]));

for (const part of ["common", "site", "terminal"]) {
  const areas = AREAS.filter((area) => partOf(area) === part);
  const byName = (read) => Object.fromEntries(areas.map((area) => [nameOf(area), read(area)]));
  const folder = join(generated, part);
  writeEnglish(
    byName((area) => readArea("en", area)),
    join(folder, "en"),
  );
  for (const [language, sound] of soundIn) {
    // By this mark the site tells which of its bundled files only this language needs.
    const mark = `wordie-language:${language}`;
    const messages = byName((area) => translated(readArea("en", area), sound, area));
    writeGenerated(join(folder, `${language}.js`), moduleOf({ mark, ...messages }, language));
  }
  const loaders = TRANSLATIONS.map((language) => `${language}: () => import("./${language}.js")`);
  writeGenerated(join(folder, "translations.js"), `export default { ${loaders.join(", ")} };\n`);
  writeGenerated(
    join(folder, "translations.d.ts"),
    "declare const load: Record<string, () => Promise<{ default: object }>>;\nexport default load;\n",
  );
}
