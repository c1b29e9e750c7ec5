import { type Game, viewOf } from "@wordie/core";
import { type Advice, type Lists, listsForGame } from "@wordie/core/coach";
import { shelf } from "../store/shelf.ts";
import { ask } from "./ask.ts";

let loaded: { id: string; lists: Lists } | undefined;

/** A game's lists are the same for all its hints. */
async function listsFor(game: Game): Promise<Lists> {
  if (loaded?.id !== game.id) loaded = { id: game.id, lists: await listsForGame(game, shelf) };
  return loaded.lists;
}

function isWorse(next: Advice, shown: Advice): boolean {
  const lead =
    (shown.chance ?? 0) - (next.chance ?? 0) || (next.expected ?? 0) - (shown.expected ?? 0);
  return !next.proven && lead >= 0;
}

/**
 * Every step of a hint for a game in progress: an answer at once, then better ones while
 * `thinking`. The worker is sent the player's view, never the secret. Returns a way to cancel.
 */
export function askCoach(
  game: Game,
  onAdvice: (advice: Advice, thinking: boolean) => void,
  onFailure: (message: string) => void,
): () => void {
  return ask({
    question: { kind: "advise", view: viewOf(game) },
    lists: listsFor(game),
    time: { first: 300, second: 5000 },
    isWorse,
    onThought: ({ answer, thinking }) => onAdvice(answer, thinking),
    onFailure,
  });
}

/** Loads the coach and runs it once, unheard, so that a first hint comes as quickly as a later one. */
export function prepareCoach(game: Game): void {
  ask({
    question: { kind: "advise", view: viewOf(game) },
    lists: listsFor(game),
    time: { first: 0 },
    onThought() {},
    onFailure() {},
  });
}
