import { countedTotals, type Totals } from "@wordie/core/internal";
import { historiesText as text } from "@wordie/messages";
import { keepResults, resultOfShare } from "../elsewhere/keep.ts";
import type { Archive } from "../storage/archive.ts";
import type { History } from "./history.ts";

/** Only totals that would be the ones to count are kept, so undated ones are not kept daily. */
async function keepTotals(archive: Archive, given: Totals) {
  const { extras } = await archive.extras("totals");
  const counted = countedTotals([...extras, given]);
  const { added, unsaved } = await archive.keep(counted === given ? [given] : []);
  return { played: given.played, won: given.won, added: added > 0, unsaved };
}

/** As in the league, what a player posted first for a puzzle is theirs. */
function ownResults({ posts }: History, player?: string) {
  const own = posts.filter(({ name }) => player === undefined || name === player);
  const first = new Map(own.reverse().map((post) => [post.number, post]));
  return Array.from(first.values(), ({ name: _name, ...shared }) => resultOfShare(shared));
}

/** Keeps one player's results, and any totals. No name, and no other word of a chat, is stored. */
export async function importHistory(archive: Archive, history: History, player?: string) {
  const results = [...history.results, ...ownResults(history, player)];
  const { unsaved, ...counts } = await keepResults(archive, results);
  const given = countedTotals(history.totals);
  const kept = given && (await keepTotals(archive, given));
  const why = unsaved ?? kept?.unsaved;
  const values = { ...counts, count: counts.added + counts.updated + counts.unchanged };
  const sentences = [
    values.count > 0 &&
      (player ? text.importedAs({ ...values, name: player }) : text.imported(values)),
    kept && (kept.added ? text.totalsAdded(kept) : text.totalsUnchanged(kept)),
  ];
  return {
    ...counts,
    totals: kept ? { played: kept.played, won: kept.won, added: kept.added } : null,
    /** What happened, in sentences. */
    done: sentences.filter(Boolean).join(" "),
    unsaved: why && text.unsaved({ why }),
  };
}
