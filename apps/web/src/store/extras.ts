import { type Extra, type ExtraKind, openExtra, writeExtra } from "@wordie/core/internal";
import { siteStoreText } from "@wordie/messages";
import type { FoundExtras } from "@wordie/play";
import { atLength, BATCH, cannotRead, type Writing, writing } from "./database.ts";

/** A key is `extra:KIND:ID`, with a number after it if a damaged record has that one. */
const PREFIX = "extra:";
const under = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

function extraIn(value: unknown): Extra | undefined {
  const read = openExtra(value);
  return read.ok ? read.record : undefined;
}

export async function readExtras(kind: ExtraKind): Promise<FoundExtras> {
  try {
    const values = await atLength((database) => database.getAll("notes", under(PREFIX + kind)));
    const extras = values.flatMap((value) => extraIn(value) ?? []);
    const count = values.length - extras.length;
    return { extras, problems: count > 0 ? [siteStoreText.extrasUnread({ count })] : [] };
  } catch (error) {
    return { extras: [], problems: [cannotRead(error)] };
  }
}

async function put(extra: Extra, transaction: Writing): Promise<void> {
  const notes = transaction.objectStore("notes");
  for (let n = 0; ; n++) {
    const key = `${PREFIX}${extra.kind}:${extra.id}${n === 0 ? "" : `:${n}`}`;
    const stored = await notes.get(key);
    if (stored !== undefined && !extraIn(stored)) continue;
    await notes.put(JSON.parse(writeExtra(extra)), key);
    return;
  }
}

export async function writeExtras(extras: readonly Extra[]): Promise<void> {
  for (let at = 0; at < extras.length; at += BATCH) {
    const batch = extras.slice(at, at + BATCH);
    await atLength((database) =>
      writing(database, (transaction) => Promise.all(batch.map((one) => put(one, transaction)))),
    );
  }
}

export function deleteExtras(ids: readonly string[]): Promise<void> {
  const unwanted = new Set(ids);
  return atLength((database) =>
    writing(database, async (transaction) => {
      const notes = transaction.objectStore("notes");
      for (const key of await notes.getAllKeys(under(PREFIX))) {
        const isUnwanted = unwanted.has(key.split(":")[2] ?? "");
        if (isUnwanted && extraIn(await notes.get(key))) await notes.delete(key);
      }
    }),
  );
}
