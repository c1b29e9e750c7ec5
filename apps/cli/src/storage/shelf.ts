import type { Shelf } from "@wordie/core";
import { loadCommon, loadList, loadSchedule } from "@wordie/words";
import { readPastAnswers } from "@wordie/words/node";

/** The built-in lists and the cached past answers. It never uses the network. */
export function shelfWith(own: Pick<Shelf, "loadFile" | "loadPast"> = {}): Shelf {
  const loadPast = async () => (await readPastAnswers())?.words;
  return { loadList, loadCommon, loadSchedule, loadPast, ...own };
}
