import type { Mark, View } from "@wordie/core";

/** What each kind of game has its own words for. */
export interface Wording<Own extends View = View> {
  /** Such as `["5 letters", "5 turns"]`. */
  size(rules: Own["rules"]): string[];
  goal(rules: Own["rules"]): string;
  instructions(rules: Own["rules"]): string[];
  /** "3 turns left", or which guess comes next where there is no limit. */
  turns(view: Own): string;
  /** The reply to the last guess, where the board does not show it all. */
  reply(view: Own): string[];
  /** The reply for a player who cannot see the board. */
  spokenReply(view: Own): string[];
  knowledge(view: Own): string[];
  end(view: Own): string;
  share(view: Own, squares: Record<Mark, string>): Shared;
}

/** A result without spoilers: a score over squares, and the same in words. */
interface Shared {
  score: string;
  grid: string[];
  result: string;
  words: string[];
}
