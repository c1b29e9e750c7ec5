import { setImmediate } from "node:timers/promises";
import { DomHandler, Parser } from "htmlparser2";
import { coded } from "../coded.ts";
import { WordsError } from "../error.ts";
import { MAX_DEPTH, MAX_ELEMENTS } from "./page-limits.ts";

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
export async function parsePage(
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
