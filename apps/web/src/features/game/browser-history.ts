import type { GameName } from "@wordie/core";
import type { GameController, LocalJudge } from "@wordie/play/game";
import { addressOf } from "../../platform/routes.ts";
import { stored } from "../../platform/storage/stored.ts";

/** An address's query and fragment, and the id of the game last played there. */
type RecentGame = [search: string, id: string];

function isRecentGame(found: unknown): found is RecentGame {
  return Array.isArray(found) && found.length === 2 && found.every((s) => typeof s === "string");
}

const KEPT = 30;

const here = () => location.search + location.hash;

/** Where the player left off on one game's route, for a later visit. */
function recentGamesOf(name: GameName) {
  const recent = stored(`wordie:last:${name}`, ({ visits }) => ({
    visits: Array.isArray(visits) ? visits.filter(isRecentGame) : [],
  }));
  return {
    last() {
      const { visits } = recent.get();
      return { here: new Map(visits).get(here()), anywhere: visits[0]?.[1] };
    },
    note(id: string): void {
      const others = recent.get().visits.filter(([search]) => search !== here());
      recent.set({ visits: [[here(), id], ...others.slice(0, KEPT - 1)] });
    },
  };
}

type Keeping = "pushState" | "replaceState";

/** Entries made by release 2 have it under another name. */
const keptHere = (): unknown => history.state?.snapshot ?? history.state?.sitting;

/** What this entry held before a reload or Back. A link to the same address starts afresh. */
function keptAtLoad(): unknown {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "navigate" ? undefined : keptHere();
}

/** Keeps each game in its own entry of the browser's history, even if it cannot be saved. */
export function browserHistoryOf(controller: GameController, judge: LocalJudge, name: GameName) {
  const recentGames = recentGamesOf(name);
  /** The id of this entry's game. Unset while the controller has yet to catch up with the history. */
  let held: string | undefined;
  let arrivals = 0;

  function keep(how: Keeping, address?: string): void {
    const { game } = controller.state;
    if (!game) return;
    // A challenge or a saved game names its own game, whichever route it was opened on.
    if (game.rules.game !== name) {
      const there = address ?? addressOf(game.rules.game) + location.search + location.hash;
      location[how === "pushState" ? "assign" : "replace"](there);
      return;
    }
    held = game.id;
    const snapshot = judge.snapshot(controller.state.draft);
    const state = { ...history.state, sitting: undefined, snapshot };
    try {
      if (address || JSON.stringify(state) !== JSON.stringify(history.state)) {
        history[how](state, "", address);
      }
    } catch {
      // Safari limits how often this may be called. The next change is kept in its place.
    }
  }

  const addressOfGame = () => addressOf(controller.state.game?.rules.game ?? name, judge.query);

  controller.subscribe((event) => {
    const { game } = controller.state;
    if (!held || (game?.id !== held && event?.kind !== "moved-on")) return;
    keep("replaceState");
    const moved =
      event?.kind === "guessed" || event?.kind === "hinted" || event?.kind === "gave-up";
    if (moved && game?.source.kind !== "daily") recentGames.note(held);
  });

  function openHere(kept?: unknown, isStep = false): Promise<void> {
    const query = Object.fromEntries(new URLSearchParams(location.search));
    const challenge = new URLSearchParams(location.hash.slice(1)).get("challenge");
    if (challenge !== null) query.challenge = challenge;
    return controller.openAddress({ game: name, query, kept, isStep, last: recentGames.last() });
  }

  /** Shows this entry's game: on loading, and after each step back or forward. */
  async function arrive(): Promise<void> {
    const isStep = arrivals > 0;
    const kept = isStep ? keptHere() : keptAtLoad();
    const arrival = ++arrivals;
    held = undefined;
    await openHere(kept, isStep);
    if (arrival !== arrivals) return;
    const isBad = controller.state.notice?.kind === "bad-address";
    const spent = isBad || new URLSearchParams(location.search).has("again");
    keep("replaceState", spent ? addressOfGame() : undefined);
  }

  /** Gives the game that is being opened an entry: a new one, or this one in place of its own. */
  async function enter(opening: Promise<void>, how: Keeping = "pushState"): Promise<void> {
    await opening;
    if (controller.state.game?.id !== held) keep(how, addressOfGame());
  }

  /** A browser would overwrite this entry for a link to its own address, such as the game's tab. */
  async function followLink(click: MouseEvent): Promise<void> {
    const link = click.target instanceof Element && click.target.closest("a");
    const elsewhere = click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
    if (!held || !link || link.href !== location.href || elsewhere) return;
    click.preventDefault();
    await enter(openHere());
  }

  return { arrive, enter, followLink };
}
