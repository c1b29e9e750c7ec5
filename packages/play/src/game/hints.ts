/** Hints are worked out from the player's view, so they need nothing of the judge. */
import type { Advice, Lists } from "@wordie/core/coach";
import type { Hint } from "@wordie/messages";
import { ask, loadListsFor, type Request } from "../coach/coach.ts";
import type { Platform } from "../platform.ts";
import { blankGame, type PlayerGame } from "./player-game.ts";

export type HintPlatform = Pick<Platform, "coach" | "shelf">;

/** A screen that can redraw gets an answer at once, and then the final one. A line gets only that. */
export type HintStyle = "live" | "once";

const loaded = new WeakMap<HintPlatform, { id: string; lists: Lists }>();

/** A game's lists are the same for all its hints. */
async function listsFor(game: PlayerGame, platform: HintPlatform): Promise<Lists> {
  const last = loaded.get(platform);
  if (last?.id === game.id) return last.lists;
  const lists = await loadListsFor(blankGame(game), platform.shelf);
  loaded.set(platform, { id: game.id, lists });
  return lists;
}

function requestFor(game: PlayerGame, platform: HintPlatform): Request<"advise"> {
  return { question: { kind: "advise", view: game.view }, lists: listsFor(game, platform) };
}

/** One search, which serves every step of a turn's hint so that the steps agree with each other. */
export class HintSearch {
  /** The advice to show, or nothing if the search failed or was ended first. It never rejects. */
  readonly answered: Promise<Advice | undefined>;
  /** The steps that were asked for and have yet to be counted. */
  owed = 0;
  result: Pick<Hint, "advice" | "thinking" | "failure"> = { thinking: true };
  readonly #cancel: () => void;
  #settle: (advice?: Advice) => void = () => {};

  constructor(game: PlayerGame, platform: HintPlatform, style: HintStyle, onChange: () => void) {
    this.answered = new Promise((resolve) => {
      this.#settle = resolve;
    });
    const report = (result: HintSearch["result"]) => {
      this.result = result;
      onChange();
      this.#settle(result.advice);
    };
    this.#cancel = ask(platform.coach, requestFor(game, platform), {
      onFailure: (failure) => report({ thinking: false, failure }),
      onUpdate({ answer, thinking }) {
        if (!thinking || style === "live") report({ advice: answer, thinking });
      },
    });
  }

  end(): void {
    this.#cancel();
    this.#settle();
  }
}

/** Runs the coach once, unheard, so that a first hint comes as quickly as a later one. */
export function warmUp(game: PlayerGame, platform: HintPlatform): void {
  const request = { ...requestFor(game, platform), time: { first: 0 } };
  ask(platform.coach, request, { onUpdate() {}, onFailure() {} });
}
