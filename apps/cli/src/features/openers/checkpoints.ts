import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { terminalOpenersText } from "@wordie/messages/terminal";
import type { Checkpoints } from "@wordie/play/openers";
import { folders } from "@wordie/words/node";
import { causeOf, warn } from "../../platform/errors.ts";
import { textOf } from "../../platform/storage/read.ts";
import { replaceFile } from "../../platform/storage/replace.ts";
import { t } from "../../platform/translator.ts";

/** Wordle's odds make a new question every day, so old proofs are not kept for ever. */
const KEPT_FOR = 30 * 24 * 60 * 60 * 1000;

function sweep(folder: string): void {
  for (const name of readdirSync(folder).filter((each) => each.endsWith(".json"))) {
    const { mtimeMs = 0 } = statSync(join(folder, name), { throwIfNoEntry: false }) ?? {};
    if (mtimeMs < Date.now() - KEPT_FOR) rmSync(join(folder, name), { force: true });
  }
}

/** A file in the cache for each unfinished proof. One that is lost costs only time. */
export function openCheckpoints(): Checkpoints & { tell(): void } {
  const folder = join(folders().cache, "proofs");
  const pathOf = (key: string) => join(folder, `${key}.json`);
  let notice: string | undefined;
  return {
    get(key) {
      try {
        return JSON.parse(textOf(pathOf(key)));
      } catch {
        return undefined;
      }
    },
    set(key, checkpoint) {
      try {
        if (checkpoint) {
          replaceFile(pathOf(key), JSON.stringify(checkpoint), { flush: false });
          sweep(folder);
        } else rmSync(pathOf(key), { force: true });
        notice = checkpoint && terminalOpenersText(t).kept();
      } catch (error) {
        notice = checkpoint && terminalOpenersText(t).notKept({ cause: causeOf(error) });
      }
    },
    /** Says what became of a proof that was broken off. */
    tell: () => void (notice && warn(notice)),
  };
}
