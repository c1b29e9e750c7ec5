import type { GameName } from "@wordie/core";
import type { Table } from "@wordie/play";
import { hrefOf } from "../site/routes.ts";
import { bookmarksOf } from "./bookmarks.ts";

type Keeping = "pushState" | "replaceState";

/** What this entry held before a reload or Back. A link to the same address starts afresh. */
function keptAtLoad(): unknown {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "navigate" ? undefined : history.state?.sitting;
}

/** Keeps each game in its own entry of the browser's history, even if it cannot be saved. */
export function entriesOf(table: Table, name: GameName) {
  const bookmarks = bookmarksOf(name);
  /** The id of this entry's game. Unset while the table has yet to catch up with the history. */
  let held: string | undefined;
  let arrivals = 0;
  let strayed = false;

  function keep(how: Keeping, address?: string): void {
    const { shown } = table.state;
    if (!shown) return;
    // A challenge or a saved game names its own game, whichever route it was opened on.
    if (shown.rules.game !== name) {
      const there = address ?? hrefOf(shown.rules.game) + location.search + location.hash;
      location[how === "pushState" ? "assign" : "replace"](there);
      return;
    }
    held = shown.id;
    const state = { ...history.state, sitting: table.sitting };
    try {
      if (address || JSON.stringify(state) !== JSON.stringify(history.state)) {
        history[how](state, "", address);
      }
    } catch {
      // Safari limits how often this may be called. The next change is kept in its place.
    }
  }

  const addressOfTable = () => hrefOf(table.state.shown?.rules.game ?? name, table.query);

  table.subscribe((news) => {
    const { shown } = table.state;
    if (news?.kind === "opened") strayed = news.strayed;
    if (!held || (shown?.id !== held && news?.kind !== "moved-on")) return;
    keep("replaceState");
    const moved = news?.kind === "guessed" || news?.kind === "hinted" || news?.kind === "gave-up";
    if (moved && shown?.source.kind !== "daily") bookmarks.note(held);
  });

  function visit(kept?: unknown, isStep = false): Promise<void> {
    const query = Object.fromEntries(new URLSearchParams(location.search));
    const challenge = new URLSearchParams(location.hash.slice(1)).get("challenge");
    if (challenge !== null) query.challenge = challenge;
    return table.visit({ game: name, query, kept, isStep, last: bookmarks.last() });
  }

  /** Shows this entry's game: on loading, and after each step back or forward. */
  async function arrive(): Promise<void> {
    const isStep = arrivals > 0;
    const kept = isStep ? history.state?.sitting : keptAtLoad();
    const arrival = ++arrivals;
    held = undefined;
    await visit(kept, isStep);
    if (arrival !== arrivals) return;
    const spent = strayed || new URLSearchParams(location.search).has("again");
    keep("replaceState", spent ? addressOfTable() : undefined);
  }

  /** Gives the game that is being opened an entry: a new one, or this one in place of its own. */
  async function enter(opening: Promise<void>, how: Keeping = "pushState"): Promise<void> {
    await opening;
    if (table.state.shown?.id !== held) keep(how, addressOfTable());
  }

  /** A browser would overwrite this entry for a link to its own address, such as the game's tab. */
  async function followLink(click: MouseEvent): Promise<void> {
    const link = click.target instanceof Element && click.target.closest("a");
    const elsewhere = click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
    if (!held || !link || link.href !== location.href || elsewhere) return;
    click.preventDefault();
    await enter(visit());
  }

  return { arrive, enter, followLink };
}
