import { coded } from "../coded.ts";
import { decodeText } from "../decode-text.ts";
import { WordsError } from "../error.ts";
import { FEWEST_ANSWERS } from "./cache.ts";
import { readSections, type Section } from "./sections.ts";

const TITLE = /^all\b.*\bwordle answers/i;
// A section with less than this share of the page's words may be only a part of the list.
const LEAST_SHARE = 0.9;
const LEAST_SHARE_IF_TITLED = 2 / 3;

/** The distinct past answers on a page, in lower case and in the page's order. */
export async function extractAnswers(bytes: Uint8Array, signal?: AbortSignal): Promise<string[]> {
  const html = decodeText(bytes);
  if (/^MIME-Version:|^bplist/im.test(html.slice(0, 2000))) {
    throw new WordsError("no-answers", coded("page-is-archive"));
  }
  const sections = await readSections(html, signal);
  const onPage = new Set(sections.flatMap(({ words }) => [...words])).size;
  const titled = sections.filter(({ title }) => TITLE.test(title));
  const section =
    largest(titled, onPage * LEAST_SHARE_IF_TITLED) ?? largest(sections, onPage * LEAST_SHARE);
  if (section?.cutOff) throw new WordsError("page-cut-off", coded("page-cut-off"));
  if (!section) throw new WordsError("no-answers", coded("no-answers"));
  return [...section.words];
}

function largest(sections: readonly Section[], least: number): Section | undefined {
  return sections
    .filter(({ words, cutOff }) => words.size >= least && (cutOff || words.size >= FEWEST_ANSWERS))
    .sort((a, b) => b.words.size - a.words.size)[0];
}
