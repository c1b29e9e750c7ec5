import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describeStatus, SyncController, type SyncStore } from "@wordie/play/sync";
import { folders } from "@wordie/words/node";
import { syncFolder } from "../../platform/automatic-sync.ts";
import { storedText } from "../../platform/storage/read.ts";
import { replaceFile } from "../../platform/storage/replace.ts";
import { openStore, writing } from "../../platform/storage/store.ts";
import { t } from "../../platform/translator.ts";
import { openGroups } from "../groups/device.ts";

/** Files that only their owner can read, since one has the phrase. */
export function syncStoreIn(folder: string): SyncStore {
  return {
    async read(name) {
      const text = storedText(join(folder, `${name}.json`));
      if (typeof text === "string") return text;
      return text.problems.length > 0 ? "" : undefined;
    },
    write: (name, text) =>
      writing(folder, () => {
        const path = join(folder, `${name}.json`);
        if (text === undefined) return rmSync(path, { force: true });
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        // Progress that a power cut loses only means reading more of the mailbox.
        replaceFile(path, `${text}\n`, { mode: 0o600, flush: name === "pairing" });
      }),
  };
}

/** Sync over this player's files. */
export function openSync(): SyncController {
  return new SyncController({
    store: openStore(folders().data),
    syncStore: syncStoreIn(syncFolder()),
    clock: () => new Date(),
    also: [openGroups().synced],
  });
}

export async function syncStatusLine(): Promise<string> {
  return describeStatus(t, await openSync().load(), new Date());
}
