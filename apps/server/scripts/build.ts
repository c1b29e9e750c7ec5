import {
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { libraryNotices } from "@wordie/config/notices";
import { bundle, PACKAGE } from "./bundle.ts";

const root = join(PACKAGE, "..", "..");
const dist = resolve(PACKAGE, process.argv[2] ?? "dist");
const site = resolve(root, "apps", "web", process.env.WORDIE_OUT || "out");
if (!existsSync(join(site, "index.html"))) {
  console.error(`There is no site in ${site}. Run "pnpm build" in the repository's root.`);
  process.exit(1);
}

rmSync(dist, { recursive: true, force: true });
const inputs = await bundle(dist);
copyFileSync(join(root, "LICENSE"), join(dist, "LICENSE"));
copyFileSync(join(root, "packages", "words", "NOTICE.md"), join(dist, "NOTICE.md"));
writeFileSync(join(dist, "LIBRARIES.md"), libraryNotices(inputs));

cpSync(site, join(dist, "site"), { recursive: true });
// A whole class loads the site at once, over one wireless network.
for (const name of readdirSync(join(dist, "site"), { recursive: true, encoding: "utf8" })) {
  const file = join(dist, "site", name);
  if (/\.(js|css)$/.test(name)) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
}
