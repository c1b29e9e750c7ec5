/** A module of its own, so that the coach and its wording load with the first hint. */
import { type Game, type Shelf, viewOf } from "@wordie/core";
import { type Advice, type Lists, listsForGame } from "@wordie/core/coach";
import { ask, type Listener, type Request } from "./ask.ts";
import type { Coach } from "./jobs.ts";

export { describeAdvice } from "@wordie/messages";

let loaded: { id: string; shelf: Shelf; lists: Lists } | undefined;

/** A game's lists are the same for all its hints. */
async function listsFor(game: Game, shelf: Shelf): Promise<Lists> {
  if (loaded?.id !== game.id || loaded.shelf !== shelf) {
    loaded = { id: game.id, shelf, lists: await listsForGame(game, shelf) };
  }
  return loaded.lists;
}

/** The coach is sent the player's view, never the secret. Returns a way to cancel. */
export function askForAdvice(
  game: Game,
  { coach, shelf }: { coach: Coach; shelf: Shelf },
  listener: Listener<Advice>,
  time?: Request<"advise">["time"],
): () => void {
  const question = { kind: "advise", view: viewOf(game) } as const;
  return ask(coach, { question, lists: listsFor(game, shelf), time }, listener);
}
