import { once } from "node:events";
import type { ListFile } from "@wordie/words";
import { printJson, write } from "../../ui/print.ts";

/** Millions of entries fit in a file, and would take a gigabyte as one text. */
const AT_A_TIME = 10_000;

/** A list's entries, one to a line; or as JSON, followed by the fields of `rest`. */
export async function printEntries(
  { secrets, clues }: Pick<ListFile, "secrets" | "clues">,
  rest: object | undefined,
): Promise<void> {
  const entryOf = (secret: string) => ({ secret, clue: clues.get(secret) ?? null });
  if (rest && secrets.length <= AT_A_TIME) {
    return printJson({ entries: secrets.map(entryOf), ...rest });
  }
  const width = [...clues.keys()].reduce((most, { length }) => Math.max(most, length), 0);
  const lineOf = (secret: string) =>
    clues.has(secret) ? `${secret.padEnd(width)}  ${clues.get(secret)}\n` : `${secret}\n`;
  if (rest) write('{"entries":[');
  for (let at = 0; at < secrets.length; at += AT_A_TIME) {
    const some = secrets.slice(at, at + AT_A_TIME);
    if (rest) write((at > 0 ? "," : "") + JSON.stringify(some.map(entryOf)).slice(1, -1));
    else write(some.map(lineOf).join(""));
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }
  if (rest) write(`],${JSON.stringify(rest).slice(1)}\n`);
}
