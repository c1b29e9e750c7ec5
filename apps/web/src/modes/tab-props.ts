import type { GameName, Options } from "@wordie/core";

export interface TabProps {
  name: GameName;
  /** Without `liked`, the saved preferences fill in the rest. */
  onStart(asked: Options, liked?: Options): void;
}
