import type { GameName } from "@wordie/core";
import type { Order, Shown } from "@wordie/play";

export interface TabProps {
  name: GameName;
  /** The game on the table. */
  shown?: Shown;
  onStart(order: Omit<Order, "game">): void;
}
