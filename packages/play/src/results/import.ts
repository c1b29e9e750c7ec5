/** Importing, and taking an import back. Each leaves a record, on this device only, of what it did. */

import { addDays, type Day, hash } from "@wordie/core";
import {
  ancestorsOf,
  currentRevisions,
  type Extra,
  identityOf,
  openExtra,
  type Revision,
  writeRecord,
} from "@wordie/core/records";
import {
  type CountedResult,
  countedResults,
  countedTotals,
  holdsTotals,
  type ImportRecord,
  isSameKind,
  type Result,
  type Totals,
} from "@wordie/core/results";
import { importsText, inputError, resultsText, type Translator } from "@wordie/messages";
import type { Archive } from "../storage/archive.ts";
import { forgetGames } from "../storage/deleted-games.ts";
import type { KeepCounts } from "../storage/extras.ts";
import { whyUnsaved } from "../storage/store.ts";
import { importGames, type StoredRecords } from "../storage/transfer.ts";
import type { History } from "./history.ts";
import { afterEarlier, appearanceOf, contentOf, isByHand, resultOfShare } from "./keep-game.ts";
import { importsIn } from "./stored.ts";

export { ReadingError } from "@wordie/readers/history";
export {
  checkChatSize,
  type History,
  historyIn,
  leagueResultsIn,
  playerNamed,
  readImport,
} from "./history.ts";

const idsOf = (records: readonly { id: string }[]) => records.map(({ id }) => id);
const isResult = (record: Extra) => record.kind === "result";
const isTotals = (record: Extra) => record.kind === "totals";

type Source = Pick<ImportRecord, "day" | "posts" | "games" | "continued">;

/**
 * Keeps records as one import. `needed` are the stored ones that it would else have added: those
 * that an earlier import brought are this one's too, and stay if only that one is taken back.
 */
async function keepAsImport(
  archive: Archive,
  records: readonly Extra[],
  source: Source,
  needed: readonly string[] = [],
): Promise<KeepCounts> {
  const [imports, { extras: before }] = await Promise.all([importsIn(archive), archive.extras()]);
  const kept = await archive.keep(records);
  const { extras: after } = await archive.extras();
  const [had, has] = [new Set(idsOf(before)), new Set(idsOf(after))];
  const added = idsOf(after).filter((id) => !had.has(id));
  if (added.length === 0 && !source.games && !source.continued) return kept;
  const imported = new Set(imports.flatMap(({ records }) => records));
  const order = (imports.at(-1)?.order ?? 0) + 1;
  const record: ImportRecord = {
    ...({ version: 2, id: `import-${order}`, kind: "import", order } as const),
    ...source,
    records: [...added, ...needed.filter((id) => imported.has(id))],
    displaced: before.filter(({ id }) => !has.has(id)).map((one) => writeRecord(one).text),
  };
  return archive.store.saveExtras([writeRecord(record)]).then(
    () => kept,
    (error) => ({ ...kept, unsaved: kept.unsaved ?? whyUnsaved(error) }),
  );
}

function byNumber(games: readonly CountedResult[]) {
  const numbered = new Map(games.map((game) => [game.number, [game]]));
  return (result: Result) => afterEarlier(result, numbered.get(result.number) ?? []);
}

function gamesBySource(results: readonly Result[]): Map<string, CountedResult> {
  const games = countedResults(results);
  return new Map(games.flatMap((game) => game.sources.map(({ id }) => [id, game] as const)));
}

/** What some results, which are among those `after`, did to the games. */
function changesBy(
  t: Translator,
  given: readonly Result[],
  before: readonly Result[],
  after: readonly Result[],
) {
  const [old, now] = [gamesBySource(before), gamesBySource(after)];
  const games = new Set(given.flatMap(({ id }) => now.get(id) ?? []));
  const unnumbered = [...new Set(now.values())].filter(({ number }) => number === undefined);
  const counts = { added: 0, updated: 0, unchanged: 0 };
  const doubled: Day[] = [];
  for (const game of games) {
    const earlier = game.sources.map(({ id }) => old.get(id)).find(Boolean);
    if (earlier) counts[appearanceOf(earlier) === appearanceOf(game) ? "unchanged" : "updated"]++;
    else counts.added++;
    const isBeside = (other: Result) => other.day === game.day && isSameKind(game, other);
    if (!earlier && unnumbered.some(isBeside)) doubled.push(game.day);
  }
  const disputed = given.filter(({ id }) => !now.has(id)).map(({ day }) => day);
  const problems = [
    ...said(disputed, importsText(t).earlierStands),
    ...said(doubled, importsText(t).twoGames),
  ];
  return { counts, problems };
}

function said(days: readonly Day[], say: (values: { count: number; day: Day }) => string) {
  const [day] = days.toSorted();
  return day ? [say({ count: days.length, day })] : [];
}

/** As in the league, what a player posted first for a puzzle is theirs. */
function postsOf({ posts }: History, player?: string) {
  const own = posts.filter(({ name }) => player === undefined || name === player);
  const first = new Map(own.reverse().map((post) => [post.number, post]));
  return Array.from(first.values(), ({ name: _name, game: _game, ...shared }) => shared);
}

/** A member is known again by their scores and squares, since their name is never stored. */
function scoresOf(history: History, player: string): string[] {
  return postsOf(history, player).map(({ number, won, turns, marks = [] }) =>
    [number, won ? turns : "X", ...marks].join(" "),
  );
}

/** The earlier imports of this chat, or of a part of it, as another member than `player`. */
export async function importedAsAnother(archive: Archive, history: History, player?: string) {
  const imports = await importsIn(archive);
  if (player === undefined || !imports.some(({ posts }) => posts)) return undefined;
  const postedBy = (name: string) => {
    const scores = new Set(scoresOf(history, name));
    return imports.filter(({ posts }) => posts?.every((post) => scores.has(post)));
  };
  const own = postedBy(player);
  for (const name of history.players) {
    const theirs = postedBy(name).filter((one) => !own.includes(one));
    if (theirs.length > 0) return { name, imports: theirs };
  }
  return undefined;
}

/** Totals with no date would be new every day, so they are kept only if none has their figures. */
function storedAs(given: Totals, stored: readonly Totals[]): Totals | undefined {
  return stored.find(
    (other) =>
      holdsTotals(other, given) &&
      holdsTotals(given, other) &&
      (given.undated || (other.day === given.day && !other.undated)),
  );
}

/** Who the player is in a chat. */
export interface Member {
  name: string;
  /** Whether to take back what `importedAsAnother` finds. */
  replace?: boolean | undefined;
}

const OLD_AFTER_DAYS = 30;

/** Keeps one player's results, and any totals. No name, and no other word of a chat, is stored. */
export async function importHistory(
  t: Translator,
  archive: Archive,
  history: History,
  today: Day,
  member?: Member,
) {
  const player = member?.name;
  const other = member?.replace ? await importedAsAnother(archive, history, player) : undefined;
  const notUndone = other && (await undoImports(t, archive, other.imports)).unsaved;
  if (notUndone) {
    const counts = { added: 0, updated: 0, unchanged: 0, totals: null };
    return { ...counts, done: "", problems: [], warnings: [], unsaved: notUndone };
  }
  const { extras } = await archive.extras();
  const [results, totals] = [extras.filter(isResult), extras.filter(isTotals)];
  const byContent = (all: readonly Result[]) =>
    new Map(all.filter((one) => !isByHand(one)).map((one) => [contentOf(one), one]));
  const given = byContent([...history.results, ...postsOf(history, player).map(resultOfShare)]);
  const [known, inTurn] = [byContent(results), byNumber(countedResults(results))];
  const records = [
    ...Array.from(given, ([content, result]) => known.get(content) ?? inTurn(result)),
    ...history.totals.map((one) => storedAs(one, totals) ?? one),
  ];
  const source = { day: today, ...(player && { posts: scoresOf(history, player) }) };
  const { unsaved } = await keepAsImport(archive, records, source, idsOf(records));

  const { extras: after } = await archive.extras();
  const stored = byContent(after.filter(isResult));
  const kept = [...given.keys()].flatMap((content) => stored.get(content) ?? []);
  const { counts, problems } = changesBy(t, kept, results, after.filter(isResult));
  const sum = countedTotals(history.totals);
  const added = !isSameTotals(countedTotals(totals), countedTotals(after.filter(isTotals)));
  const values = { ...counts, count: counts.added + counts.updated + counts.unchanged };
  const sentences = [
    other && importsText(t).replaced({ name: other.name }),
    given.size > 0 &&
      (player
        ? importsText(t).importedAs({ ...values, name: player })
        : importsText(t).imported(values)),
    sum && (added ? importsText(t).totalsAdded(sum) : importsText(t).totalsUnchanged(sum)),
  ];
  return {
    ...counts,
    totals: sum ? { played: sum.played, won: sum.won, added } : null,
    /** What happened, in sentences. */
    done: sentences.filter(Boolean).join(" "),
    problems: [...history.problems, ...problems],
    /** What the player should know of something that was imported whole. */
    warnings:
      sum && sum.day < addDays(today, -OLD_AFTER_DAYS) ? [importsText(t).totalsOld(sum)] : [],
    unsaved: unsaved && importsText(t).unsaved({ why: t.say(unsaved) }),
  };
}

const isSameTotals = (a?: Totals, b?: Totals) => a?.played === b?.played && a?.day === b?.day;

/** Merges in one of Wordie's exports. Its other records are left out if its games were not all saved. */
export async function importRecords(
  t: Translator,
  archive: Archive,
  given: StoredRecords,
  today: Day,
  onProgress?: (share: number) => void,
) {
  const added: { id: string; hash: number }[] = [];
  const games = await importGames(t, archive, given.games, onProgress, ({ record, text }) =>
    added.push({ id: record.id, hash: hash(text) }),
  );
  const { extras: results } = await archive.extras("result");
  const inTurn = byNumber(countedResults(results));
  const lineage = (result: Result) => [result.id, ...ancestorsOf(result)];
  const known = new Set(results.flatMap(lineage));
  // Another revision of a stored result is no second score.
  const isNew = (result: Result) => !lineage(result).some((id) => known.has(id));
  const offered = games.stopped ? [] : given.extras;
  const records = offered.map((one) => (isResult(one) && isNew(one) ? inTurn(one) : one));
  const extras = await keepAsImport(archive, records, {
    day: today,
    ...(added.length > 0 && { games: added }),
    ...(games.updated > 0 && { continued: games.updated }),
  });
  const days = records.flatMap((one, i) => (one !== offered[i] && isResult(one) ? one.day : []));
  return {
    games,
    extras,
    problems: [...given.problems.map(t.say), ...said(days, importsText(t).earlierStands)],
  };
}

function revisionIn(line: string): Revision[] {
  try {
    const read = openExtra(JSON.parse(line));
    return read.ok ? currentRevisions([read.record]) : [];
  } catch {
    return [];
  }
}

/** What these imports alone brought, and the player has neither edited nor forgotten since. */
function addedBy(
  undone: readonly ImportRecord[],
  all: readonly ImportRecord[],
  stored: readonly Revision[],
) {
  const ids = new Set(undone.flatMap(({ records }) => records));
  for (const other of all.filter(({ id }) => !idsOf(undone).includes(id))) {
    for (const id of other.records) ids.delete(id);
  }
  return stored.filter(({ id }) => ids.has(id));
}

/** The games that an import added: those that are still as they came, and how many are not. */
async function gamesOf({ store }: Archive, undone: readonly ImportRecord[]) {
  const added = undone.flatMap(({ games = [] }) => games);
  const [ids, hashes] = [new Set(idsOf(added)), new Set(added.map((game) => game.hash))];
  const { games } = added.length > 0 ? await store.everything() : { games: [] };
  const stored = games.filter(({ id }) => ids.has(id)).map((game) => writeRecord(game));
  const untouched = stored.filter(({ text }) => hashes.has(hash(text))).map(({ record }) => record);
  return { untouched, playedOn: stored.length - untouched.length };
}

const isSameThing = (a: Revision, b: Revision) =>
  a.kind === b.kind && identityOf(a) === identityOf(b);

/** What is put back has a new id, which the earlier import that brought it has to know it by. */
function withNewIds(
  imports: readonly ImportRecord[],
  putBack: readonly Revision[],
  fresh: readonly Revision[],
): ImportRecord[] {
  return imports.flatMap((record) => {
    const own = putBack.filter(({ id }) => record.records.includes(id));
    const ids = idsOf(fresh.filter((one) => own.some((old) => isSameThing(old, one))));
    return ids.length > 0 ? { ...record, records: [...record.records, ...ids] } : [];
  });
}

/** Takes back what the imports brought, and puts back what that had displaced. */
async function undoImports(t: Translator, archive: Archive, undone: readonly ImportRecord[]) {
  const [imports, { extras: before }] = await Promise.all([importsIn(archive), archive.extras()]);
  const imported = addedBy(undone, imports, before);
  // What the player has since edited or forgotten stays so.
  const putBack = undone
    .flatMap(({ displaced }) => displaced.flatMap(revisionIn))
    .filter((old) => imported.some((one) => isSameThing(old, one)));
  const { untouched, playedOn } = await gamesOf(archive, undone);
  const failure = (write: Promise<void>) => write.then(() => undefined, whyUnsaved);
  const { unsaved } = await archive.revert(idsOf(imported), putBack);
  const { extras: after } = await archive.extras();
  const had = new Set(idsOf(before));
  const fresh = after.filter(({ id }) => !had.has(id));
  const earlier = withNewIds(imports, putBack, fresh).map((record) => writeRecord(record));
  // The import's own record goes last, so that a failure can be followed by another try.
  const why =
    unsaved ??
    (earlier.length > 0 ? await failure(archive.store.saveExtras(earlier)) : undefined) ??
    (untouched.length > 0 ? await failure(forgetGames(archive.store, untouched)) : undefined) ??
    (await failure(archive.store.deleteExtras(idsOf(undone))));
  const gamesIn = (records: readonly Extra[]) => countedResults(records.filter(isResult)).length;
  return {
    /** Games played elsewhere. */
    forgotten: Math.max(gamesIn(before) - gamesIn(after), 0),
    totals: imported.some(isTotals),
    /** Wordie's own. */
    games: untouched.length,
    gamesKept: undone.reduce((sum, { continued = 0 }) => sum + continued, playedOn),
    /** Lists, and tries at drills. */
    others: imported.filter((one) => !isResult(one) && !isTotals(one)).length,
    unsaved: why && importsText(t).notUndone({ why: t.say(why) }),
  };
}

/** Takes back the last import that changed anything. Throws if there is none. */
export async function undoImport(t: Translator, archive: Archive) {
  const last = (await importsIn(archive)).at(-1);
  if (!last) throw inputError("bad-records", importsText.coded("nothingToUndo"));
  const undone = await undoImports(t, archive, [last]);
  const { forgotten, totals, games, gamesKept, others } = undone;
  const sentences = [
    importsText(t).undone({ day: last.day }),
    (forgotten > 0 || totals) &&
      resultsText(t).forgot({ count: forgotten, totals: String(totals) }),
    games + others > 0 && importsText(t).undoneOwn({ games, others }),
    gamesKept > 0 && importsText(t).gamesStay({ count: gamesKept }),
    last.common && importsText(t).commonStay({ count: last.common }),
  ];
  return { day: last.day, ...undone, done: sentences.filter(Boolean).join(" ") };
}
