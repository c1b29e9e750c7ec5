import type { GameName } from "@wordie/core";
import type { LastRace } from "@wordie/core/internal";
import type { Order, Shown } from "@wordie/play";

export interface TabProps {
  name: GameName;
  /** The game on the table. */
  shown?: Shown;
  /** The race that it is a rematch of. */
  lastRace?: LastRace | undefined;
  onStart(order: Omit<Order, "game">): void;
}
