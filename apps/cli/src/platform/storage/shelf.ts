import type { Shelf } from "@wordie/core";
import { loadCommon, loadList, loadSchedule, loadTheme } from "@wordie/words";
import { readPastAnswers } from "@wordie/words/node";

/** The built-in lists and the cached past answers. It never uses the network. */
export function shelfWith(own: Pick<Shelf, "loadFile" | "loadPast"> = {}): Shelf {
  const loadPast = async () => (await readPastAnswers())?.words;
  async function loadPastDays() {
    const past = await readPastAnswers();
    return past && { through: past.reach, days: past.days };
  }
  return { loadList, loadCommon, loadSchedule, loadTheme, loadPast, loadPastDays, ...own };
}
