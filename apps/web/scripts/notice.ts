import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { APP_FOLDER } from "./next.ts";

const read = (folder: string, file: string) => readFileSync(join(folder, file), "utf8");

/** The folder of every package that this one depends on, however remotely, by name. */
function dependenciesOf(folder: string, found = new Map<string, string>()): Map<string, string> {
  const { dependencies = {} } = JSON.parse(read(folder, "package.json"));
  for (const name of Object.keys(dependencies)) {
    const places = createRequire(join(folder, "package.json")).resolve.paths(`${name}/`) ?? [];
    const place = places.map((modules) => join(modules, name)).find(existsSync);
    if (!place) throw new Error(`${name} is not installed, so its licence cannot be passed on.`);
    if (found.has(name)) continue;
    found.set(name, realpathSync(place));
    dependenciesOf(realpathSync(place), found);
  }
  return found;
}

function licenceIn(folder: string): string {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)([.-]|$)/i.test(file));
  const texts = files.map((file) => read(folder, file).trim());
  return texts.join("\n\n") || `Licence: ${JSON.parse(read(folder, "package.json")).license}`;
}

/** The word data, the font and the libraries may be passed on only with their notices. */
export function writeNotice(site: string): void {
  const others = [...dependenciesOf(APP_FOLDER)].filter(([name]) => !name.startsWith("@wordie/"));
  const sections = [
    read(APP_FOLDER, "node_modules/@wordie/words/NOTICE.md").trim(),
    read(APP_FOLDER, "node_modules/@wordie/readers/generated/NOTICE.md").trim(),
    "# The font and the libraries that the site is built with",
    ...others.map(([name, folder]) => `## ${name}\n\n${licenceIn(folder)}`),
  ];
  // Hosts seldom name the encoding of plain text, so the file does.
  writeFileSync(join(site, "NOTICE.txt"), `\ufeff${sections.join("\n\n")}\n`);
}
