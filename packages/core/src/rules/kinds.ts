import * as v from "valibot";
import { hangman } from "./hangman/kind.ts";
import { hangmanRules } from "./hangman/schema.ts";
import type { Kind } from "./kind.ts";
import { type GameName, type KindName, PRESETS } from "./presets.ts";
import { words } from "./words/kind.ts";
import { wordRules } from "./words/schema.ts";

const KINDS: Record<KindName, Kind> = { words, hangman };

export const anyRules = v.variant("game", [wordRules, hangmanRules]);

export function kindOf({ game }: { game: GameName }): Kind {
  return KINDS[PRESETS[game].kind];
}
