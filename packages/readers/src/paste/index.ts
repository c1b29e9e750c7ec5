export { ReadingError } from "../error.ts";
export { MOST_PASTED, type Paste, type PastedRow, readPaste } from "./paste.ts";
export { readSharedResults, type SharedResult } from "./shares.ts";
