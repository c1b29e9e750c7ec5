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

/** Carries the digest over a save, or voids it if the folder has changed in any other way. */
export function advanceDigest(places: Places, before: string, added: Summary[]): void {
  const more = digestOf(added, stampOf(places.games));
  const text = textOf(places.digest);
  const old = parsed(text, before);
  const next = old && {
    ...more,
    dealt: old.dealt + more.dealt,
    dailies: old.dailies + more.dailies,
  };
  const unchanged = () => textOf(places.digest) === text;
  if (next && replaceCache(places.digest, JSON.stringify(next), unchanged)) return;
  replaceCache(places.digest, "");
}
