import { setImmediate } from "node:timers/promises";
import { load } from "cheerio/slim";
import { parsePage } from "./parse-page.ts";

/** The five-letter items from a heading to the next of its rank or above, or of a lone list. */
export interface Section {
  readonly title: string;
  readonly words: Set<string>;
  /** Whether the page ended in the middle of it. */
  cutOff: boolean;
}

interface Markup {
  readonly name?: string;
  readonly parent: Markup | null;
}

/** A word, perhaps with a note after it, as in "CIGAR (twice)" or "CIGAR*". */
const LIST_ITEM = /^([a-z]{5})(?: ?[*†.,]+| ?\(.*\))?$/i;
/** Tables have other columns, whose "March" and "Today" are no answers. */
const TABLE_CELL = /^([A-Z]{5})$/;
const FURNITURE = new Set(["nav", "footer", "aside", "template", "noscript"]);
const LISTS = new Set(["ul", "ol", "table"]);
/** An element with more markup than this is neither a heading nor one word. */
const LONGEST_MARKUP = 2000;
const ELEMENTS_PER_TURN = 1000;

export async function readSections(html: string, signal?: AbortSignal): Promise<Section[]> {
  const { root, unclosed } = await parsePage(html, signal);
  const $ = load(root);
  const sections: Section[] = [];
  const loneLists = new Map<Markup | undefined, Section>();
  let open: { rank: string; section: Section }[] = [];

  const begin = (title: string): Section => {
    const section = { title, words: new Set<string>(), cutOff: false };
    sections.push(section);
    return section;
  };

  for (const [at, element] of $("h2, h3, h4, h5, h6, li, td").toArray().entries()) {
    if (at % ELEMENTS_PER_TURN === 0) await setImmediate(undefined, { signal });
    const { name, startIndex, endIndex } = element;
    if (closest(element, FURNITURE)) continue;
    const short = (endIndex ?? 0) - (startIndex ?? 0) <= LONGEST_MARKUP;
    const text = short ? tidy($.text([element])) : "";
    if (name.startsWith("h")) {
      // A heading of one letter divides an alphabetical list and does not end it.
      if (text.length === 1) continue;
      for (const { rank, section } of open) if (rank >= name) section.cutOff = false;
      open = [...open.filter(({ rank }) => rank < name), { rank: name, section: begin(text) }];
      continue;
    }
    const word = (name === "li" ? LIST_ITEM : TABLE_CELL).exec(text)?.[1]?.toLowerCase();
    if (!word) continue;
    const holders = open.map(({ section }) => section);
    if (holders.length === 0) {
      const list = closest(element, LISTS);
      const section = loneLists.get(list) ?? begin("");
      loneLists.set(list, section);
      holders.push(section);
    }
    for (const section of holders) {
      section.words.add(word);
      section.cutOff = unclosed;
    }
  }
  return sections;
}

function closest(element: Markup, names: ReadonlySet<string>): Markup | undefined {
  for (let node = element.parent; node; node = node.parent) {
    if (names.has(node.name ?? "")) return node;
  }
  return undefined;
}

/** Drops soft hyphens and zero-width characters, and makes all white space one space. */
function tidy(text: string): string {
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}
