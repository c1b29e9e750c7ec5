import type { Game } from "@wordie/core";
import { describeAdvice } from "@wordie/core/wording";
import { askCoach } from "../coach/hints.ts";

export { prepareCoach } from "../coach/hints.ts";

/** The coach and its wording, in a module of their own so that they load with the first hint. */
export function askForLines(
  game: Game,
  onLines: (lineFor: (step: number) => string, thinking: boolean) => void,
  onFailure: (message: string) => void,
): () => void {
  return askCoach(
    game,
    (advice, thinking) => onLines((step) => describeAdvice(advice, step), thinking),
    onFailure,
  );
}
