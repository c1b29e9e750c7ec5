import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const LIBRARY_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file
    ? readFileSync(join(folder, file), "utf8").trim()
    : `Released under the ${license} licence. The package has no licence file.`;
  return `## ${name} ${version}\n\n\`\`\`\n${text}\n\`\`\`\n`;
}

export function libraryNotices(inputs) {
  const folders = inputs.flatMap((path) => LIBRARY_FOLDER.exec(path)?.[0] ?? []);
  const notices = [...new Set(folders)].map(noticeOf);
  return ["# Bundled libraries\n", ...notices.sort()].join("\n");
}
