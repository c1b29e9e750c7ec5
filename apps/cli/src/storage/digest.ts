import { dealtSecrets, type Summary } from "@wordie/core";
import { stampOf, textOf } from "./disk.ts";
import type { Places } from "./places.ts";
import { replaceCache } from "./replace.ts";

/**
 * The little that a new game needs to know, so that it starts without listing the games. It holds
 * while the folder's stamp is the one it has; a kill or a change by hand leaves another.
 */
export interface Digest {
  stamp: string;
  /** The secrets drawn at random, oldest first, each followed by a space. */
  dealt: string;
  /** The `dailyKey` of each daily begun, each followed by a space. */
  dailies: string;
}

export const dailyKey = ({ game, daily }: Pick<Summary, "game" | "daily">) => `${game}-${daily}`;

export function digestOf(summaries: readonly Summary[], stamp: string): Digest {
  const spaced = (items: string[]) => items.map((item) => `${item} `).join("");
  return {
    stamp,
    dealt: spaced(dealtSecrets(summaries)),
    dailies: spaced(summaries.filter(({ daily }) => daily).map(dailyKey)),
  };
}

function parsed(text: string, stamp: string): Digest | undefined {
  try {
    const digest = JSON.parse(text);
    const whole = typeof digest.dealt === "string" && typeof digest.dailies === "string";
    return whole && digest.stamp === stamp ? digest : undefined;
  } catch {
    return undefined;
  }
}

export function readDigest(places: Places): Digest | undefined {
  const stamp = stampOf(places.games);
  return stamp ? parsed(textOf(places.digest), stamp) : digestOf([], stamp);
}

export function writeDigest(places: Places, digest: Digest): void {
  const text = JSON.stringify(digest);
  if (text === textOf(places.digest)) return;
  replaceCache(places.digest, text, () => stampOf(places.games) === digest.stamp);
}

/**
 * Call it just before a save: it swaps the digest for a token, so that a kill leaves no digest.
 * What it returns puts the digest back, with any new game, unless another save came in between.
 */
export function borrowDigest(places: Places): (added: Summary[]) => void {
  const swap = (from: string, to: string) =>
    replaceCache(places.digest, to, () => textOf(places.digest) === from);
  const text = textOf(places.digest);
  const token = `${process.pid} ${Math.random()}`;
  const current = parsed(text, stampOf(places.games));
  const old = current && swap(text, token) ? current : undefined;
  if (!old) replaceCache(places.digest, "");
  return (added) => {
    const { stamp, dealt, dailies } = digestOf(added, stampOf(places.games));
    const next = old && { stamp, dealt: old.dealt + dealt, dailies: old.dailies + dailies };
    if (!next || !swap(token, JSON.stringify(next))) replaceCache(places.digest, "");
  };
}
