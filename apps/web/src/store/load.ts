import {
  type Day,
  dailiesOf,
  dealtSecrets,
  type Game,
  type GameName,
  readGame,
  type Summary,
  summarize,
} from "@wordie/core";
import { briefly, cannotRead } from "./database.ts";
import { unsavedGames, withUnsaved } from "./unsaved.ts";

/** Neither field is set when there is simply no such game. */
export interface Loaded {
  game?: Game | undefined;
  /** A sentence for the player about a record or storage that could not be read. */
  problem?: string | undefined;
}

export function countedDaily(games: readonly Game[], name: GameName, day: Day): Game | undefined {
  const counted = dailiesOf(games.map(summarize), name).get(day);
  return games.find(({ id }) => id === counted?.id);
}

function opened(value: unknown): Loaded {
  if (value === undefined) return {};
  const read = readGame(value);
  if (read.ok) return { game: read.game };
  return { problem: `A saved game cannot be opened: ${read.message}. It was left as it is.` };
}

/** Like every read here, it never rejects. */
export async function loadGame(id: string): Promise<Loaded> {
  const game = unsavedGames().find((unsaved) => unsaved.id === id);
  if (game) return { game };
  return briefly((database) => database.get("games", id)).then(opened, (error) => ({
    problem: cannotRead(error),
  }));
}

async function dailiesBetween(name: GameName, first: Day, last: Day) {
  const found = await briefly((database) =>
    database.getAllFromIndex("games", "daily", IDBKeyRange.bound([name, first], [name, last])),
  ).then(
    (values) => values.map(opened),
    (error): Loaded[] => [{ problem: cannotRead(error) }],
  );
  const stored = found.flatMap(({ game }) => game ?? []);
  const problem = found.find((loaded) => loaded.problem)?.problem;
  return { games: withUnsaved(stored, (game) => game), problem };
}

/** The game that counts as this day's daily, finished or not. */
export async function loadDaily(name: GameName, day: Day): Promise<Loaded> {
  const { games, problem } = await dailiesBetween(name, day, day);
  const game = countedDaily(games, name, day);
  return game ? { game } : { problem };
}

/** Every daily that was begun, for a calendar. */
export async function loadDailies(name: GameName): Promise<Map<Day, Summary>> {
  const { games } = await dailiesBetween(name, "0", "9");
  return dailiesOf(games.map(summarize), name);
}

/** The `dealt` that `deal` takes. It is one read, however many games there are. */
export async function loadDealt(): Promise<string[]> {
  const noted = await briefly((database) => database.get("notes", "dealt")).catch(() => "");
  if (typeof noted !== "string") {
    const { rebuildDealt } = await import("./summaries.ts");
    return rebuildDealt();
  }
  return [...noted.split(" "), ...dealtSecrets(unsavedGames().map(summarize))];
}
