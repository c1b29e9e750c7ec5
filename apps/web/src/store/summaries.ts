import { dealtSecrets, GAMES, readGame, type Summary, summarize } from "@wordie/core";
import { MODE_NAMES, plural } from "@wordie/core/wording";
import { briefly, cannotRead, type Database, writing } from "./database.ts";
import { withUnsaved } from "./unsaved.ts";

export interface Summaries {
  summaries: Summary[];
  /** Sentences for the player about what could not be read. */
  problems: string[];
}

export const BATCH = 500;

/** A summary that fails this is made again from its game, so it need only be safe to show. */
function isSummary(value: unknown): value is Summary {
  const summary: Partial<Summary> = Object(value);
  const { id, game, mode = "", status, turns, day, daily, startedAt, playedAt, secrets } = summary;
  return (
    GAMES.some((name) => name === game) &&
    Object.hasOwn(MODE_NAMES, mode) &&
    Number.isInteger(turns) &&
    /^\d{4}-\d\d-\d\d$/.test(String(day)) &&
    Array.isArray(secrets) &&
    [id, status, day, daily ?? "", startedAt, playedAt, ...secrets].every(
      (text) => typeof text === "string",
    )
  );
}

export function describeUnreadable(reasons: readonly ("damaged" | "newer")[]): string[] {
  const faults = { damaged: "damaged", newer: "from a newer release of Wordie" };
  return Array.from(new Set(reasons), (reason) => {
    const count = reasons.filter((other) => other === reason).length;
    const [is, it] = count === 1 ? ["is", "It is"] : ["are", "They are"];
    return `${plural(count, "saved game")} ${is} ${faults[reason]}. ${it} kept, but left out here.`;
  });
}

function summarizeAgain(database: Database, ids: readonly string[]) {
  return writing(database, (transaction) =>
    Promise.all(
      ids.map(async (id) => {
        const read = readGame(await transaction.objectStore("games").get(id));
        if (!read.ok) return read.reason;
        if (read.game.id !== id) return "damaged";
        const summary = summarize(read.game);
        await transaction.objectStore("summaries").put(summary, id);
        return summary;
      }),
    ),
  );
}

async function readSummaries(database: Database): Promise<Summaries> {
  const reading = database.transaction(["games", "summaries"]);
  const [ids, values] = await Promise.all([
    reading.objectStore("games").getAllKeys(),
    reading.objectStore("summaries").getAll(),
    reading.done,
  ]);
  const missing = new Set(ids);
  const summaries = values.filter(isSummary).filter(({ id }) => missing.delete(id));
  const unreadable: ("damaged" | "newer")[] = [];
  for (const left = [...missing]; left.length > 0; ) {
    for (const made of await summarizeAgain(database, left.splice(0, BATCH))) {
      if (typeof made === "string") unreadable.push(made);
      else summaries.push(made);
    }
  }
  return { summaries, problems: describeUnreadable(unreadable) };
}

/** A summary of every game, made again from its record where that is needed. */
export async function loadSummaries(): Promise<Summaries> {
  const { summaries, problems } = await briefly(async (database) => database)
    .then(readSummaries)
    .catch((error) => ({ summaries: [], problems: [cannotRead(error)] }));
  return { summaries: withUnsaved(summaries, summarize), problems };
}

export async function rebuildDealt(): Promise<string[]> {
  const dealt = dealtSecrets((await loadSummaries()).summaries);
  // If this fails, the only cost is that the next game rebuilds it too.
  await briefly((database) => database.put("notes", dealt.join(" "), "dealt")).catch(() => {});
  return dealt;
}
