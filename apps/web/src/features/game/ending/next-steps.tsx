import type { Game } from "@wordie/core";
import { type GameState, hasNext, setOf } from "@wordie/play";
import type { ReactNode } from "react";
import { t } from "../../../platform/translator.ts";
import { Button } from "../../../ui/button.tsx";

interface NextStepsProps {
  game: Game;
  state: GameState;
  onPlayAgain(): void;
  onSend(): void;
  /** The button that shares the result. It gives way where there is more than that to send. */
  children: ReactNode;
}

/** The ending's first two buttons, the one to press first leading. */
export function NextSteps({ game, state, onPlayAgain, onSend, children }: NextStepsProps) {
  const goesOn = hasNext(game);
  const again =
    state.race?.isCoach === false
      ? t.siteChallenges.ending.rematch()
      : t.siteGame.ending.playAgain();
  const toSend = !goesOn && (setOf(game) || state.rematch);
  const play = (
    <Button variant={toSend ? "plain" : "primary"} onClick={onPlayAgain}>
      {goesOn ? t.siteChallenges.ending.next() : again}
    </Button>
  );
  return (
    <>
      {toSend && (
        <Button variant="primary" onClick={onSend}>
          {setOf(game) ? t.siteChallenges.ending.sheet() : t.siteChallenges.ending.sendRematch()}
        </Button>
      )}
      {play}
      {!toSend && children}
    </>
  );
}
