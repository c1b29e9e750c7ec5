/** For the other packages of this repository. It is not published. */
export { type Coded, inEnglish, sentences, type Value } from "./coded.ts";
export { codeSkipped } from "./skipped.ts";
export { loadTheme } from "./themes.ts";
