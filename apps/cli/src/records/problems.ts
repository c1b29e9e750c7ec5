import { plural } from "@wordie/core/wording";
import { warn } from "../output.ts";

const MOST_SHOWN = 10;

/** Says what could not be read, without burying the result. */
export function warnOfProblems(problems: readonly string[]): void {
  for (const problem of problems.slice(0, MOST_SHOWN)) warn(problem);
  const more = problems.length - MOST_SHOWN;
  if (more > 0) warn(`And ${plural(more, "more file")}: \`wordie stats --json\` lists them all.`);
}
