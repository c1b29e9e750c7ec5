/** Finds the past answers in a page's HTML. */
import { setImmediate } from "node:timers/promises";
import { load } from "cheerio/slim";
import { DomHandler, Parser } from "htmlparser2";
import { coded } from "../coded.ts";
import { decodeText } from "../decode-text.ts";
import { WordsError } from "../error.ts";
import { FEWEST_ANSWERS } from "./cache.ts";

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

/** The five-letter items from a heading to the next of its rank or above, or of a lone list. */
interface Section {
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

async function readSections(html: string, signal?: AbortSignal): Promise<Section[]> {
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

// HTML parsers take quadratic time on deep nesting, so size alone does not bound the work.
const MAX_DEPTH = 200;
const MAX_ELEMENTS = 50_000;
const SLICE = 65_536;

class BoundedHandler extends DomHandler {
  #elements = 0;

  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MAX_DEPTH) refuse("page-too-deep", MAX_DEPTH);
    if (++this.#elements > MAX_ELEMENTS) refuse("page-too-intricate", MAX_ELEMENTS);
    super.onopentag(name, attributes);
  }

  // These would be nodes beyond the count, and they hold no answers.
  override oncomment(): void {}
  override oncommentend(): void {}
  override onprocessinginstruction(): void {}

  /** The stack always holds the root and the wrapper. */
  get insideElement(): boolean {
    return this.tagStack.length > 2;
  }
}

function refuse(fault: "page-too-deep" | "page-too-intricate", most: number): never {
  throw new WordsError("page-too-large", coded(fault, { most }));
}

/**
 * Builds the tree that cheerio queries, with cheerio's own parser but in slices and within limits,
 * so that no page can freeze a game. `unclosed` says that the text ended inside an element.
 */
async function parsePage(
  html: string,
  signal?: AbortSignal,
): Promise<{ root: DomHandler["root"]; unclosed: boolean }> {
  const handler = new BoundedHandler(null, { withStartIndices: true, withEndIndices: true });
  const parser = new Parser(handler);
  // cheerio's search is quadratic in the root's children, so give it one that no tag can close.
  handler.onopentag("page", {});
  for (let at = 0; at < html.length; at += SLICE) {
    signal?.throwIfAborted();
    parser.write(html.slice(at, at + SLICE));
    await setImmediate();
  }
  const unclosed = handler.insideElement;
  parser.end();
  return { root: handler.root, unclosed };
}
