import { readFile } from "node:fs/promises";

export const dynamic = "force-static";

/** The word data and the font may be passed on only with their notices. */
export async function GET() {
  const [words, font] = await Promise.all([
    readFile("node_modules/@wordie/words/NOTICE.md", "utf8"),
    readFile("node_modules/@fontsource-variable/bricolage-grotesque/LICENSE", "utf8"),
  ]);
  return new Response(`${words}\n## Bricolage Grotesque\n\n${font}`);
}
