import * as v from "valibot";
import { coded, refuse, WordieError } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { checkCombination, optionsOf, rulesOf, shapeOf } from "../rules/defaults.ts";
import * as field from "../rules/fields.ts";
import { anyRules } from "../rules/game-schema.ts";
import { parseOptions, parseOptionsIn } from "../rules/options.ts";
import { countCharacters, printable } from "../text.ts";
import {
  badCode,
  fromSymbols1,
  fromSymbols2,
  seal,
  toSymbols1,
  toSymbols2,
  unseal,
} from "./link-code.ts";

const round = v.strictObject({
  secrets: field.listOf(field.word),
  /** The same as they are shown, where that is more than their letters. */
  written: v.optional(field.listOf(field.written)),
  clue: v.optional(field.clue),
});

/** The type, the reader and the writer of a challenge all come from this. */
const challengeFields = v.strictObject({
  rules: anyRules,
  ...round.entries,
  title: v.optional(field.title),
  /** The games that follow in a set. Each has the same rules, at its own length. */
  more: v.optional(v.pipe(v.array(round), v.maxLength(field.LARGEST_SET - 1), v.readonly())),
  /** The sender's own guesses in each game, to race against or to send a score sheet back. */
  sender: v.optional(
    v.strictObject({
      name: v.optional(field.playerName),
      guesses: field.listOf(field.listOf(field.word)),
      hints: v.optional(field.listOf(field.hintCount)),
      origin: v.optional(field.origin),
      last: v.optional(field.lastRace),
    }),
  ),
  /** Set where the games were dealt by chance, so that no other set is a correction of this one. */
  random: v.optional(v.literal(true)),
  /** Set on a score sheet, which is for reading and not for playing. */
  sheet: v.optional(v.literal(true)),
});

export interface Challenge extends v.InferOutput<typeof challengeFields> {}

type Round = v.InferOutput<typeof round>;

/** What a person typed, as it can be shown; nothing if that is blank. */
function tidied(
  typed: string | undefined,
  most: number,
  why: `${"clue" | "title" | "name"}TooLong`,
) {
  const text = printable(typed ?? "").trim();
  if (text.length > most && countCharacters(text) > most) {
    refuse(coded(why, { most, count: countCharacters(text) }));
  }
  return text || undefined;
}

/** Holds a game to the same checks as a chosen word. */
function checkedRound({ secrets: words, written, clue }: Round, { rules }: Challenge) {
  // The rules carry their own alphabet, also of a language that only a newer release has.
  const open = { evil: false, length: undefined, language: undefined };
  const options = parseOptions({ ...optionsOf(rules), ...open });
  const secrets = parseOptionsIn(rules.language, { word: words.join() }).word?.split(",") ?? [];
  const shaped = { ...options, ...shapeOf(rules.game, secrets, options) };
  checkCombination(rules.game, shaped);
  const text = tidied(clue, LIMITS.clueLength, "clueTooLong");
  if (written && written.length !== secrets.length) badCode();
  const round = { secrets, ...(written && { written }), ...(text && { clue: text }) };
  return { rules: rulesOf(rules.game, shaped, rules.language), round };
}

export function rulesOfRound(round: Round, challenge: Challenge): Challenge["rules"] {
  return checkedRound(round, challenge).rules;
}

export const checkedName = (typed?: string) => tidied(typed, field.LONGEST_NAME, "nameTooLong");

function checkedSender({ name: typed, ...played }: NonNullable<Challenge["sender"]>) {
  const name = checkedName(typed);
  return { ...(name && { name }), ...played };
}

function checkedChallenge(challenge: Challenge): Challenge {
  shapeOf(challenge.rules.game, challenge.secrets, optionsOf(challenge.rules));
  const { rules, round } = checkedRound(challenge, challenge);
  const more = challenge.more?.map((next) => checkedRound(next, challenge).round);
  const title = tidied(challenge.title, field.LONGEST_TITLE, "titleTooLong");
  const sender = challenge.sender && checkedSender(challenge.sender);
  const all = Object.entries({
    ...challenge,
    clue: undefined,
    rules,
    ...round,
    more,
    title,
    sender,
  });
  // A whole game may have been given, of which a challenge is a part.
  const own = all.filter(([name, value]) => name in challengeFields.entries && value !== undefined);
  const parsed = v.safeParse(challengeFields, Object.fromEntries(own));
  return parsed.success ? parsed.output : refuse(coded("challengeTooLarge"));
}

/**
 * A short, URL-safe code, of version 1 if that can hold all of it. A game against the evil host is
 * passed on with the word it ended on.
 */
export function writeChallenge(given: Challenge): string {
  const challenge = checkedChallenge(given);
  const symbols = toSymbols1(challenge);
  const fitsVersion1 =
    (challenge.clue ?? "").length <= LIMITS.clueLength &&
    JSON.stringify(fromSymbols1(symbols)) === JSON.stringify(challenge);
  const code = fitsVersion1 ? seal(symbols) : seal(toSymbols2(challenge), 2);
  return code.length <= field.LONGEST_CODE ? code : refuse(coded("challengeTooLarge"));
}

/** A sentence or a chat puts these round a link. */
const PUNCTUATION = /^[(<["'“‘*]{1,9}|[.,;:!?…)>\]"'”’*]{1,9}$/g;

/** The code in what was pasted, which may be a link. */
export function codeIn(text: string): string {
  const code = /(?:[?&#]challenge|#sheet)=([^&#\s]*)/.exec(text)?.[1] ?? text.trim();
  return code.replace(PUNCTUATION, "").toLowerCase();
}

/** Reads a code, or a link that holds one. */
export function readChallenge(text: string): Challenge {
  const { version, symbols } = unseal(codeIn(text));
  const read = [undefined, fromSymbols1, fromSymbols2][version] ?? badCode();
  const parsed = v.safeParse(challengeFields, read(symbols), { abortEarly: true });
  // The checksum held, so a field that is not known was written on purpose.
  if (!parsed.success) badCode(version === 1 ? "codeDamaged" : "codeNewer");
  try {
    return checkedChallenge(parsed.output);
  } catch (error) {
    if (error instanceof WordieError) badCode();
    throw error;
  }
}
