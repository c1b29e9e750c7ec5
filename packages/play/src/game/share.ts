import { formatOptions, type Game, LIMITS, viewOf } from "@wordie/core";
import { captionOf, type Race, shareOf, shareOfRace, type Translator } from "@wordie/messages";
import type { Query } from "./address.ts";
import { optionsToDeal } from "./open-game.ts";

/** The query that deals a seeded game to anyone, unless its words are only on this device. */
export function seedQueryOf(game: Game): Query | undefined {
  // A seed's word is also its word among those of the same length, had one been asked for or not.
  const length = game.secrets[0]?.length ?? 0;
  const { min, max } = LIMITS.length;
  const options = optionsToDeal({ game, asked: length >= min && length <= max ? { length } : {} });
  return options.words ? undefined : formatOptions(options);
}

interface Sharing {
  highContrast: boolean;
  race?: Race | undefined;
  /** The way to play the same game. It is asked for only if the game has a seed. */
  link(): string | undefined;
}

/**
 * A result to share, with how its race went and, for a seed, where to play it: as squares, in words,
 * or as squares under a caption, which serves readers who see them and readers who do not.
 */
export function resultToShare(t: Translator, game: Game, { highContrast, race, link }: Sharing) {
  const { grid, words } = shareOf(t, game, highContrast);
  const tail = [race && shareOfRace(t, race), game.source.kind === "seed" && link()].filter(
    Boolean,
  );
  const ending = tail.length > 0 ? `\n\n${tail.join("\n")}` : "";
  const captioned = grid.replace(/$/m, () => `\n${captionOf(t, viewOf(game))}`);
  return { grid: grid + ending, words: words + ending, captioned: captioned + ending };
}
