import type { PlayerGame } from "@wordie/play/game";

interface GameOnScreen {
  game: PlayerGame;
  /** Deals it again by the preferences, if it has no move yet. */
  takePreferences(): void;
}

/** Set by the game screen for the settings, which open from the header of every page. */
export const gameOnScreen: { current?: GameOnScreen } = {};
