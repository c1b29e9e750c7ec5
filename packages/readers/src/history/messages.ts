/** What every form of chat is read into, before any result is looked for. */
import { type Day, printable } from "@wordie/core";
import type { LeagueGame } from "@wordie/core/league";
import type { SharedResult } from "../paste/shares.ts";

export interface Message {
  /** Left out for a notice from the app, and for text before the first name. */
  name?: string | undefined;
  text: string;
  /** When it was sent. Only a result that has no number needs it. */
  day?: Day | undefined;
  isForwarded?: boolean;
  /** Only a space parts the name from the headline, so it may be a game's: "Bible Wordle". */
  mayBeTitle?: boolean;
}

export interface Post extends SharedResult {
  game: LeagueGame;
  name?: string;
}

export interface Conversation {
  messages: Message[];
  /** A sheet's scores, which are in no message. */
  scores?: Post[];
  /** The numbers of a sheet's rows that could not be read. */
  badRows?: number[];
  /** Lines that were taken for names, but may be remarks. */
  unsureNames?: string[];
  /** Whether a name is sure to be a person's, even if they posted no result. */
  hasSenders: boolean;
}

const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;
const ODD_SPACES = /[\u00a0\u2009\u202f]/g;

export const withPlainSpaces = (text: string) =>
  text.replace(DIRECTION_MARKS, "").replace(ODD_SPACES, " ");

const LONGEST_NAME = 100;

/** An iPhone puts a tilde before a name that is not among its contacts. */
export function tidyName(name: string | null | undefined): string | undefined {
  const plain = printable(withPlainSpaces(name?.slice(0, LONGEST_NAME) ?? "")).normalize();
  return plain.replace(/\s+/g, " ").replace(/^ ?~/, "").trim() || undefined;
}
