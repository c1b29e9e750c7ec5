import { coded, WordieError } from "../../error.ts";
import type { View } from "../../rules/game.ts";

type Support = "supported" | "unsupported";

/** An answer for every field of the rules, and for every value of a field that is a choice of names. */
export type SupportFor<Rules> = {
  [Field in Exclude<keyof Rules, "game">]: NonNullable<Rules[Field]> extends string
    ? Record<NonNullable<Rules[Field]>, Support>
    : Support;
};

type SupportTable = {
  [Kind in View["kind"]]: SupportFor<Extract<View, { kind: Kind }>["rules"]>;
};

/**
 * Whether the coach's reasoning holds under each rule. A new rule does not compile until it is here.
 * Call it supported only if the words that fit, the legal guesses and the turns left all allow for it.
 */
const SUPPORT: SupportTable = {
  words: {
    rule: { wordle: "supported", durdle: "supported" },
    length: "supported",
    turns: "supported",
    boards: "supported",
    hard: "supported",
    strict: "supported",
    evil: "supported",
    language: "supported",
    any: "supported",
  },
  hangman: {
    guesses: "supported",
    hints: "supported",
    evil: "supported",
    language: "supported",
    whole: "supported",
  },
};

/** The first rule in force that the table does not support, named as its option is. */
export function unsupportedIn(
  table: Readonly<Record<string, Support | Readonly<Record<string, Support>>>>,
  rules: object,
): string | undefined {
  for (const [field, value] of Object.entries(rules)) {
    const support = table[field];
    if (!value || !support) continue;
    if (support === "unsupported") return field;
    if (support !== "supported" && support[value] !== "supported") return `${field} ${value}`;
  }
  return undefined;
}

export function isSupported(kind: View["kind"], rules: object): boolean {
  return unsupportedIn(SUPPORT[kind], rules) === undefined;
}

/** Every way into the coach calls this first, so that it says it cannot help and is never wrong. */
export function checkSupported(kind: View["kind"], rules: object): void {
  const rule = unsupportedIn(SUPPORT[kind], rules);
  if (rule) throw new WordieError("unsupported-rule", coded("coachUnsupported", { rule }));
}
