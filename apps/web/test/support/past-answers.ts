import { loadCommon } from "@wordie/words";

/** The past answers of the site under test: one common word in eight. */
export const PAST = {
  day: "2026-03-01",
  words: (await loadCommon(5)).filter((_, rank) => rank % 8 === 0),
};
