import { continues, type Game, readGame, summarize } from "@wordie/core";
import { announceChange } from "./changes.ts";
import { briefly, faultOf, type Writing, writing } from "./database.ts";
import { countedDaily } from "./load.ts";
import { readable, setUnsaved, unsavedGames } from "./unsaved.ts";

type Saving =
  | { kind: "saved" }
  /** Nothing was written. Show this game instead; for a daily, it may have another id. */
  | { kind: "moved-on"; game: Game; message: string }
  /** The game is kept in this tab, and is tried again with the next move of any game. */
  | { kind: "unsaved"; message: string };

function movedOn(game: Game): Saving {
  return { kind: "moved-on", game, message: "This game went on in another tab. Here it is now." };
}

function cannotSave(fault: string): Saving {
  return { kind: "unsaved", message: `Wordie cannot save this game: ${fault}. You can play on.` };
}

async function dailyBegunElsewhere({ rules, source }: Game, transaction: Writing) {
  if (source.kind !== "daily") return undefined;
  const dailies = transaction.objectStore("games").index("daily");
  const begun = readable(await dailies.getAll([rules.game, source.day]));
  return countedDaily(begun, rules.game, source.day);
}

async function noteDealt(secrets: readonly string[], transaction: Writing): Promise<void> {
  const notes = transaction.objectStore("notes");
  const dealt = await notes.get("dealt");
  if (typeof dealt === "string") await notes.put([dealt, ...secrets].join(" "), "dealt");
}

async function write(game: Game, transaction: Writing): Promise<Saving> {
  const summary = summarize(game);
  const stored = await transaction.objectStore("games").get(game.id);
  if (stored === undefined) {
    const daily = await dailyBegunElsewhere(game, transaction);
    if (daily) return movedOn(daily);
    if (summary.drawn) await noteDealt(game.secrets, transaction);
  } else {
    const read = readGame(stored);
    if (!read.ok) return cannotSave(`its record was left as it is, since ${read.message}`);
    if (!continues(game, read.game)) return movedOn(read.game);
  }
  await transaction.objectStore("games").put(game, game.id);
  await transaction.objectStore("summaries").put(summary, game.id);
  return { kind: "saved" };
}

async function saveOne(game: Game): Promise<Saving> {
  const saving = await briefly((database) =>
    writing(database, (transaction) => write(game, transaction)),
  ).catch((error) => cannotSave(faultOf(error)));
  setUnsaved(game, saving.kind === "unsaved");
  if (saving.kind === "saved") announceChange(game.id);
  return saving;
}

let askedToPersist = false;

/** Firefox puts this to the player as a question, so it waits until there is a result to keep. */
function askToPersist(game: Game): void {
  if (askedToPersist || summarize(game).status === "playing") return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

let queue: Promise<unknown> = Promise.resolve();

/** Saves a game if it only adds moves to the stored one. Calls are taken in order; none rejects. */
export function saveGame(game: Game): Promise<Saving> {
  const saving = queue.then(() => saveOne(game));
  queue = saving.then(async ({ kind }) => {
    if (kind !== "saved") return;
    askToPersist(game);
    for (const waiting of unsavedGames()) await saveOne(waiting);
  });
  return saving;
}
