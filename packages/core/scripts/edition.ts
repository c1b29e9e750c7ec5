import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeGenerated } from "@wordie/config/messages";

/** All that can change a grade. */
const FOLDERS = ["assembly", "src/coach", "src/solver", "src/rules"];

/** Names this coach by its source, so that grades cached by another are never taken for its own. */
export function writeEdition(root: string): void {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => join(root, folder, name)),
  );
  const hash = createHash("sha256");
  for (const file of files.sort()) hash.update(readFileSync(file));
  const edition = hash.digest("hex").slice(0, 16);
  const output = join(root, "generated", "edition");
  writeGenerated(`${output}.d.ts`, "export const COACH_EDITION: string;\n");
  writeGenerated(`${output}.js`, `export const COACH_EDITION = "${edition}";\n`);
}
