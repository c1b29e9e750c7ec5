import { type Extra, type ExtraKind, openExtra, type WrittenRecord } from "@wordie/core/records";
import { siteStorageText } from "@wordie/messages/site";
import type { StoredExtras } from "@wordie/play/storage";
import {
  BATCH,
  cannotRead,
  inTransaction,
  keysUnder,
  type WriteTransaction,
  withoutTimeout,
} from "./database.ts";

/** A key is `KIND:ID`, with a number after it if a damaged record has that one. */
const keyOf = ({ kind, id }: Extra, n: number) => `${kind}:${id}${n === 0 ? "" : `:${n}`}`;

function extraIn(value: unknown): Extra | undefined {
  const read = openExtra(value);
  return read.ok ? read.record : undefined;
}

export async function readExtras(kind: ExtraKind): Promise<StoredExtras> {
  try {
    const values = await withoutTimeout((database) =>
      database.getAll("extras", keysUnder(`${kind}:`)),
    );
    const extras = values.flatMap((value) => extraIn(value) ?? []);
    const count = values.length - extras.length;
    return {
      extras,
      problems: count > 0 ? [siteStorageText.coded("extrasUnread", { count })] : [],
    };
  } catch (error) {
    return { extras: [], problems: [cannotRead(error)] };
  }
}

async function put({ record }: WrittenRecord<Extra>, transaction: WriteTransaction): Promise<void> {
  const store = transaction.objectStore("extras");
  for (let n = 0; ; n++) {
    const key = keyOf(record, n);
    const stored = await store.get(key);
    if (stored !== undefined && !extraIn(stored)) continue;
    await store.put(record, key);
    return;
  }
}

export async function writeExtras(extras: readonly WrittenRecord<Extra>[]): Promise<void> {
  for (let at = 0; at < extras.length; at += BATCH) {
    const batch = extras.slice(at, at + BATCH);
    await withoutTimeout((database) =>
      inTransaction(database, (transaction) =>
        Promise.all(batch.map((one) => put(one, transaction))),
      ),
    );
  }
}

export function deleteExtras(ids: readonly string[]): Promise<void> {
  const unwanted = new Set(ids);
  return withoutTimeout((database) =>
    inTransaction(database, async (transaction) => {
      const store = transaction.objectStore("extras");
      for (const key of await store.getAllKeys()) {
        const isUnwanted = unwanted.has(key.split(":")[1] ?? "");
        if (isUnwanted && extraIn(await store.get(key))) await store.delete(key);
      }
    }),
  );
}
