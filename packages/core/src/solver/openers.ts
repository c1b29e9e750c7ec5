// Written by tooling/openers.ts: strong first guesses for the built-in lists, best first.
import type { Rule } from "../score.ts";

export const OPENERS: Record<Rule, Record<number, string>> = { wordle: {}, durdle: {} };
