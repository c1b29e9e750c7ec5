import type { Checkpoints } from "@wordie/play/openers";
import { stored } from "../../platform/storage/stored.ts";

/** Each can take 80 KB of the little room that localStorage has. */
const MOST_KEPT = 6;

const proofs = stored("wordie:proofs", (found) => found);

/** The latest unfinished proofs. One that is lost costs only time. */
export const checkpoints: Checkpoints = {
  get: (key) => proofs.get()[key],
  set(key, checkpoint) {
    const others = Object.entries(proofs.get()).filter(([other]) => other !== key);
    const kept = checkpoint ? [...others, [key, checkpoint] as const] : others;
    proofs.set(Object.fromEntries(kept.slice(-MOST_KEPT)));
  },
};
