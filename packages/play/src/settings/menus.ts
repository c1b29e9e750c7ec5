/** The games that a menu offers by name, and what it remembers of the player's choices. */
import type { GameName, Options } from "@wordie/core";
import { presetOf, type RuleOption } from "@wordie/core/rules";
import { namedGamesText, type Translator } from "@wordie/messages";

const NAMED = {
  words: {
    random: {},
    fourBoards: { boards: 4 },
    long: { length: 7 },
    evil: { evil: true, turns: 0 },
  },
  hangman: { random: {}, easy: { easy: true }, evil: { evil: true } },
} as const;

/** A few games to start with one choice. Of the preferences, each takes only the difficulty. */
export function namedGames(t: Translator, game: GameName, liked: Options, language?: string) {
  const { hard, strict, turns } = liked;
  const text = namedGamesText(t);
  const all = Object.entries(NAMED[presetOf(game).kind]) as [keyof typeof text, Options][];
  // Only English has a list of easy words.
  return all
    .filter(([, { easy }]) => !(easy && language))
    .map(([key, options]) => ({
      name: text[key].name(),
      note: text[key].note(),
      request: { options: { ...options, language }, preferences: { hard, strict, turns } },
    }));
}

/** Whether these boards leave out a hard or strict mode that was chosen. */
export function setsDifficultyAside({ boards = 1, hard, strict }: Options): boolean {
  return boards > 1 && !!(hard || strict);
}

/**
 * The preferences after the options in `names` were changed in a menu. Several boards are remembered
 * only if they leave the difficulty as it is, so that they never cost the player their hard mode.
 */
export function remember(liked: Options, chosen: Options, names: readonly RuleOption[]): Options {
  const changed = Object.fromEntries(names.map((name) => [name, chosen[name]]));
  const next: Options = { ...liked, ...changed, boards: chosen.boards };
  const isApart = setsDifficultyAside(next) || next.turns !== chosen.turns;
  return isApart ? { ...next, boards: undefined } : next;
}
