import { fetchPastAnswers, PAST_ANSWERS_FILE, type PastAnswers } from "./past-answers-file.ts";
import { pathTo } from "./routes.ts";

let loading: Promise<PastAnswers | null> | undefined;

/** Null if the site has none. A page keeps the list that it first got, and tries again after a failure. */
export function loadPastAnswers(): Promise<PastAnswers | null> {
  loading ??= fetchPastAnswers(pathTo(PAST_ANSWERS_FILE)).then(
    (past) => (past.words.length > 0 ? past : null),
    () => {
      loading = undefined;
      return null;
    },
  );
  return loading;
}
