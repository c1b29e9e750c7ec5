import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type GroupStore, Groups } from "@wordie/play/groups";
import { Archive, StoreError } from "@wordie/play/storage";
import { folders } from "@wordie/words/node";
import { groupsFolder, markGroupsActive } from "../../platform/automatic-groups.ts";
import { requestSync } from "../../platform/automatic-sync.ts";
import { stampOf, storedText } from "../../platform/storage/read.ts";
import { replaceFile } from "../../platform/storage/replace.ts";
import { openStore, writing } from "../../platform/storage/store.ts";
import { openInsightsPlatform } from "../insights/insights.ts";

/** Files that only their owner can read, since they have the groups' keys. */
function groupStoreIn(folder: string): GroupStore {
  const pathOf = (name: string) => join(folder, `${name}.json`);
  function read(name: string): string | undefined {
    const text = storedText(pathOf(name));
    if (typeof text === "string") return text;
    if (text.problems[0]) throw new StoreError(text.problems[0]);
    return undefined;
  }
  return {
    read: async (name) => read(name),
    async update(name, change) {
      const path = pathOf(name);
      for (let isDone = false; !isDone; ) {
        const [stamp, before] = [stampOf(path), read(name)];
        const text = change(before);
        if (text === before) return;
        await writing(folder, () => {
          mkdirSync(folder, { recursive: true, mode: 0o700 });
          const allowed = () => stampOf(path) === stamp;
          isDone = replaceFile(path, text ?? "[]", { mode: 0o600, allowed });
          if (isDone && text === undefined) rmSync(path, { force: true });
        });
      }
    },
  };
}

/** This player's groups, over their files. */
export function openGroups(): Groups {
  return new Groups({
    ...openInsightsPlatform(new Archive(openStore(folders().data))),
    groupStore: groupStoreIn(groupsFolder()),
    onMemberships(isActive) {
      markGroupsActive(isActive);
      requestSync();
    },
  });
}
