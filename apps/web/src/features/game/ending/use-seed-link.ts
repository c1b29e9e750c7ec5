import type { Game } from "@wordie/core";
import { seedQueryOf } from "@wordie/play";
import { hrefOf } from "../../../platform/routes.ts";
import { useLoaded } from "../../../ui/use-loaded.ts";

/** Where to play a seeded game. Only one on a player's own words needs a code, and its compression. */
export function useSeedLink(game: Game): string | undefined {
  const isSeeded = game.source.kind === "seed";
  const query = isSeeded && seedQueryOf(game);
  const coded = useLoaded(isSeeded && !query && game.id, () =>
    import("./code-link.ts").then(({ codeLinkTo }) => codeLinkTo(game)).catch(() => undefined),
  );
  return query ? location.origin + hrefOf(game.rules.game, query) : coded;
}
