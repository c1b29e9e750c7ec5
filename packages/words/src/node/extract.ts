import { decodeText } from "../decode-text.ts";
import { WordsError } from "../error.ts";
import { FEWEST_ANSWERS } from "./cache.ts";
import { readSections, type Section } from "./sections.ts";

const TITLE = /^all\b.*\bwordle answers/i;
/** A section found only by its size must hold this share of the page's words, or it is a part. */
const LEAST_SHARE = 0.9;

/** The distinct past answers on a page, in lower case and in the page's order. */
export async function extractAnswers(bytes: Uint8Array, signal?: AbortSignal): Promise<string[]> {
  const html = decodeText(bytes);
  if (/^MIME-Version:|^bplist/im.test(html.slice(0, 2000))) {
    throw new WordsError("no-answers", 'The page is a web archive. Save it as "HTML only".');
  }
  const sections = await readSections(html, signal);
  const section =
    largest(sections.filter(({ title }) => TITLE.test(title))) ?? mainSection(sections);
  if (section?.cutOff) throw new WordsError("page-cut-off", "The page was cut off before its end.");
  if (!section) {
    const guess = "It may be a consent page, or its layout may have changed.";
    throw new WordsError("no-answers", `The page has no full list of past answers. ${guess}`);
  }
  return [...section.words];
}

function largest(sections: readonly Section[]): Section | undefined {
  return sections
    .filter(({ words, cutOff }) => words.size >= (cutOff ? 1 : FEWEST_ANSWERS))
    .sort((a, b) => b.words.size - a.words.size)[0];
}

function mainSection(sections: readonly Section[]): Section | undefined {
  const section = largest(sections);
  const onPage = new Set(sections.flatMap(({ words }) => [...words])).size;
  return section && section.words.size >= onPage * LEAST_SHARE ? section : undefined;
}
