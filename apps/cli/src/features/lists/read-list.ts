import { languageIn } from "@wordie/core/rules";
import type { ListFile } from "@wordie/words";
import { t } from "../../platform/translator.ts";
import type { GlobalFlags, ReadingFlags } from "../../ui/flags.ts";
import { warn } from "../../ui/print.ts";
import { printEntries } from "./entries.ts";
import { readListAt } from "./word-files.ts";

export { readListAt };

/** How a file was read and what was left out, with the flags that give its other readings. */
export function describeReading({ reading, otherwise }: ListFile): string {
  if (!otherwise) return t.say(reading);
  return t.terminalLists.reading({ reading: t.say(reading), otherwise: t.say(otherwise) });
}

export async function runRead(path: string, flags: GlobalFlags & ReadingFlags): Promise<void> {
  // The language is only that of the messages, but an unknown one is still refused.
  languageIn(flags);
  const file = await readListAt(path, flags);
  const [reading, count] = [describeReading(file), file.secrets.length];
  await printEntries(file, flags.json ? { skipped: file.skipped, reading } : undefined);
  if (!flags.json) for (const line of [t.terminalLists.count({ count }), reading]) warn(line);
}
