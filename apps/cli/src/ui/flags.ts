import type { RuleOption } from "@wordie/core/rules";
import type { ReadingFlags } from "../features/lists/word-files.ts";

/** Values are as they were typed: core checks them. A switch that was not given is undefined. */
export interface GlobalFlags {
  json?: boolean;
  offline?: boolean;
  highContrast?: boolean;
  /** Only some commands have the flag, but all may have the preference. */
  language?: string | boolean;
}

export type OptionFlags = Partial<Record<RuleOption, string | boolean>>;

export type { ReadingFlags };

export interface GameFlags extends GlobalFlags, OptionFlags, ReadingFlags {
  list?: string;
  gentle?: boolean;
  word?: string;
  seed?: string;
  daily?: string | true;
  challenge?: string;
  words?: string;
  race?: boolean;
  as?: string;
  yes?: boolean;
  plain?: boolean;
  resume?: string | true;
  save?: boolean;
  every?: boolean;
}

export interface CoachFlags extends GlobalFlags, OptionFlags {
  from?: string;
  odds?: string;
  answers?: string;
  dictionary?: string;
  time?: string;
}

export interface SolveFlags extends CoachFlags {
  first?: string;
  threads?: string;
  tree?: boolean;
}

export interface OpenersFlags extends CoachFlags {
  top?: string;
  threads?: string;
}

export interface ReviewFlags extends CoachFlags {
  word?: string;
  id?: string;
  save?: string | true;
}

export interface StatsFlags extends GlobalFlags {
  game?: string;
  mode?: string;
  all?: boolean;
}
