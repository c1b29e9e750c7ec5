import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { libraryNotices } from "@wordie/config/notices";
import { bundle, PACKAGE } from "./bundle.ts";

const dist = join(PACKAGE, "dist");
const root = join(PACKAGE, "..", "..");

rmSync(dist, { recursive: true, force: true });
const inputs = await bundle(dist);
copyFileSync(join(root, "LICENSE"), join(dist, "LICENSE"));
copyFileSync(join(root, "packages", "words", "NOTICE.md"), join(dist, "NOTICE.md"));
const typefaces = readFileSync(join(root, "packages", "readers", "generated", "NOTICE.md"), "utf8");
writeFileSync(join(dist, "LIBRARIES.md"), `${libraryNotices(inputs)}\n${typefaces}`);
