/** What a device keeps of sync between runs. */
import * as v from "valibot";
import { cursorSchema, FROM_START, hex128 } from "../mailboxes/protocol.ts";

/**
 * Two texts that an app keeps beside its records, where no other user can read them. Each is read
 * and replaced whole. Windows and processes need no lock: any progress that was once true is safe.
 */
export interface SyncStore {
  /** Undefined only if there is no such text. It rejects if it cannot tell. */
  read(name: "pairing" | "progress"): Promise<string | undefined>;
  /** Undefined removes it. A failure rejects with a `StoreError`. */
  write(name: "pairing" | "progress", text: string | undefined): Promise<void>;
}

const pairing = v.object({
  server: v.string(),
  phrase: v.string(),
  /** The tokens of earlier phrases, whose markers a wiped or restored server must get again. */
  earlier: v.array(hex128),
  /** The phrase is new, and has yet to renew what travels with it. */
  isRenewing: v.optional(v.boolean()),
});
export type Pairing = v.InferOutput<typeof pairing>;

/** Why a device is no longer paired, where its player did not ask for that here. */
const ENDINGS = ["erased", "replaced", "damaged"] as const;
export type Ending = (typeof ENDINGS)[number];

const progress = v.object({
  /** Of the mailbox that this is about. */
  name: v.string(),
  cursor: cursorSchema,
  /** By section, the fingerprints of what the mailbox holds up to the cursor. */
  held: v.record(v.string(), v.array(v.number())),
  /** By kind, the store's stamp when the mailbox last held every record of it. */
  stamps: v.record(v.string(), v.string()),
  /** Learnt from other devices: see `Pairing`. */
  earlier: v.array(hex128),
  /** The tags of entries that were altered, or held something that cannot be read. */
  skipped: v.array(v.string()),
  /** Items from a newer release, which are tried again each time. */
  later: v.array(v.unknown()),
  /** What both histories had when this device joined, until it has told the others. */
  common: v.optional(v.array(v.string())),
  syncedAt: v.optional(v.string()),
  /** The code of the last try, if that failed. */
  failure: v.optional(v.string()),
});
export type Progress = v.InferOutput<typeof progress>;

function parsed<Schema extends v.GenericSchema>(schema: Schema, text: string | undefined) {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return read.success ? (read.output as v.InferOutput<Schema>) : undefined;
}

export async function loadPairing(store: SyncStore): Promise<Pairing | Ending | undefined> {
  const text = await store.read("pairing");
  if (text === undefined) return undefined;
  return parsed(v.union([pairing, v.picklist(ENDINGS)]), text) ?? "damaged";
}

export function savePairing(store: SyncStore, value: Pairing | Ending | undefined): Promise<void> {
  return store.write("pairing", JSON.stringify(value));
}

export function newProgress(name: string): Progress {
  return { name, cursor: FROM_START, held: {}, stamps: {}, earlier: [], skipped: [], later: [] };
}

/** Progress that is damaged, or of another mailbox, only means reading from the start. */
export async function loadProgress(store: SyncStore, name: string): Promise<Progress> {
  const saved = parsed(progress, await store.read("progress"));
  return saved?.name === name ? saved : newProgress(name);
}

export function saveProgress(store: SyncStore, value: Progress): Promise<void> {
  return store.write("progress", JSON.stringify(value));
}
