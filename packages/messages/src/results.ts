/**
 * For a browser's console on the Times' page: what the browser stores, and the statistics of the
 * account that is signed in, if any. It is code, so it is the same in every language.
 */
export const COPY_FROM_TIMES =
  'copy(JSON.stringify([Object.entries(localStorage).filter(([key]) => /wordle/i.test(key)), await fetch("/svc/games/state/wordleV2/latests?puzzle_ids=0").then((reply) => reply.json()).catch(() => null)]))';
