/** For a browser's console on the Times' page. It is code, so it is the same in every language. */
export const COPY_FROM_TIMES =
  "copy(JSON.stringify(Object.entries(localStorage).filter(([key]) => /wordle/i.test(key))))";
