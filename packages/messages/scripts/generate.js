// Compiles each file of the catalogue into a module of its own, so that a page loads only its own.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileMessages, writeGenerated } from "@wordie/config/messages";

const english = fileURLToPath(new URL("../catalogue/en", import.meta.url));
const generated = fileURLToPath(new URL("../generated", import.meta.url));

const areas = readdirSync(english)
  .filter((file) => file.endsWith(".json"))
  .map((file) => basename(file, ".json"));
for (const area of areas) compileMessages(join(english, `${area}.json`), join(generated, area));

const nameOf = (area) => `${area.replace(/-(.)/g, (_, letter) => letter.toUpperCase())}Text`;
const index = areas.map((area) => `export { default as ${nameOf(area)} } from "./${area}.js";\n`);
for (const file of ["index.js", "index.d.ts"])
  writeGenerated(join(generated, file), index.join(""));
