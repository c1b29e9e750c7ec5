import { quoted } from "@wordie/core";
import { listed } from "@wordie/messages";
import type { Choices } from "@wordie/words";
import { readListFile, readWordFile } from "@wordie/words/node";
import { wrongUsage } from "../../platform/errors.ts";
import { t } from "../../platform/translator.ts";

/** What settles a file of words that can be read two ways. */
export interface ReadingFlags {
  column?: string;
  split?: string;
  sheet?: string;
}

const SPLITS = ["lines", "words"] as const;

function choicesOf({ column, split: typed, sheet }: ReadingFlags): Choices {
  const split = SPLITS.find((name) => name === typed?.toLowerCase());
  if (typed === undefined || split) return { column, sheet, split };
  throw wrongUsage(
    t.terminalLists.badSplit({ text: quoted(typed), names: listed(t, SPLITS, "or") }),
  );
}

/** A list with its phrases and clues, read as these flags say. */
export const readListAt = (path: string, flags: ReadingFlags) =>
  readListFile(path, choicesOf(flags));

/** Only its words of a to z, for the coach. */
export const readWordsAt = (path: string, flags: ReadingFlags) =>
  readWordFile(path, choicesOf(flags));
