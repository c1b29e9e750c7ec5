// Compiles each file of the English into a module of its own, so that a page loads only its own,
// and each translation into one module for the site and one for the terminal.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileMessages, moduleOf, writeGenerated } from "@wordie/config/messages";
import { AREAS, CODED, compare, fileOf, TRANSLATED_AREAS, TRANSLATIONS } from "./catalogue.js";

const generated = fileURLToPath(new URL("../generated", import.meta.url));
const write = (file, text) => writeGenerated(join(generated, file), text);

for (const area of AREAS) compileMessages(fileOf("en", area), join(generated, area));

const nameOf = (area) => `${area.replace(/-(.)/g, (_, letter) => letter.toUpperCase())}Text`;
const index = AREAS.map((area) => `export { default as ${nameOf(area)} } from "./${area}.js";\n`);
for (const file of ["index.js", "index.d.ts"]) write(file, index.join(""));

const importOf = (area) =>
  CODED.includes(area)
    ? `import { sentences as ${nameOf(area)} } from "@wordie/${area}/internal";\n`
    : `import ${nameOf(area)} from "../${area}.js";\n`;
const soundIn = new Map(TRANSLATIONS.map((language) => [language, compare(language).sound]));

for (const [app, notFor] of [
  ["site", /^terminal\b/],
  ["terminal", /^site\b/],
]) {
  const areas = TRANSLATED_AREAS.filter((area) => !notFor.test(area));
  for (const [language, sound] of soundIn) {
    // By this mark the site tells which of its bundled files only this language needs.
    const own = [
      ["of", `wordie-language:${language}`],
      ...[...sound].filter(([path]) => !notFor.test(path)),
    ];
    write(`${app}/${language}.js`, moduleOf(Object.fromEntries(own), language));
  }
  const loaders = TRANSLATIONS.map((language) => `${language}: () => import("./${language}.js")`);
  write(
    `${app}/index.js`,
    `${areas.map(importOf).join("")}
export default {
  of: "wordie-language:any",
  areas: { ${areas.map((area) => `"${area}": ${nameOf(area)}`).join(", ")} },
  translations: { ${loaders.join(", ")} },
};
`,
  );
  write(
    `${app}/index.d.ts`,
    `import type { Catalogues } from "../../src/translate.ts";
declare const catalogues: Catalogues;
export default catalogues;
`,
  );
}
