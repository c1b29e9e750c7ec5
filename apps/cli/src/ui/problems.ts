import { t } from "../platform/translator.ts";
import { warn } from "./print.ts";

const MOST_SHOWN = 10;

/** Says what could not be read, without burying the result. */
export function warnOfProblems(problems: readonly string[]): void {
  for (const problem of problems.slice(0, MOST_SHOWN)) warn(problem);
  const more = problems.length - MOST_SHOWN;
  if (more > 0) warn(t.terminalErrors.saves.more({ count: more }));
}
