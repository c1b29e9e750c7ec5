import { coded } from "./coded.ts";
import { WordsError } from "./error.ts";

export const badLength = (length: number) =>
  new WordsError("bad-length", coded("bad-length", { length }));
