/** The parts of the game screen that a first guess does not need. */

import { describeEnd } from "@wordie/messages";
import type { GameState } from "@wordie/play";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import type { EndingProps } from "./ending/ending.tsx";

/** Stands in if the connection was lost before the real one came. */
function BareEnding({ view, onPlayAgain }: EndingProps) {
  return (
    <section aria-label={t.siteGame.ending.result()}>
      <h2>{describeEnd(t, view)}</h2>
      <Button onClick={onPlayAgain}>{t.siteGame.ending.playAgain()}</Button>
    </section>
  );
}

/** The ending is fetched with a game's first move, so that it is there by the last. */
export function useParts({ game, race }: GameState) {
  const ending = useLoaded(game?.begun && "ending", () =>
    import("./ending/ending.tsx").catch(() => ({ Ending: BareEnding })),
  );
  const rival = useLoaded(race && "rival", () => import("../challenges/rival.tsx").catch(() => {}));
  return { Ending: ending?.Ending, Rival: rival?.Rival };
}
