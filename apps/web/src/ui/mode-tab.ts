import type { GameName } from "@wordie/core";
import type { LastRace } from "@wordie/core/rules";
import type { GameRequest, PlayerGame } from "@wordie/play/game";

export interface TabProps {
  name: GameName;
  /** The game on screen. */
  game?: PlayerGame;
  /** The language of the words, where no game is on screen. */
  language?: string | undefined;
  /** The race that it is a rematch of. */
  lastRace?: LastRace | undefined;
  onStart(request: Omit<GameRequest, "game">): void;
}
