import { localDay, type Value, type WordRules } from "@wordie/core";
import {
  type Lists,
  listsForLength,
  type Morning,
  type OddsName,
  type PlayedGame,
  type Review,
} from "@wordie/core/coach";
import { codedFailure, english, type SearchFailure } from "@wordie/messages";
import type { Reply } from "../coach/coach.ts";
import type { Platform } from "../platform.ts";

/** One text, apart from the records, that may be lost at any time. Neither call rejects. */
export interface GradeCache {
  read(): Promise<string | undefined>;
  write(text: string): Promise<void>;
}

/** All that an app supplies for insights and practice. */
export interface InsightsPlatform extends Pick<Platform, "archive" | "coach" | "clock" | "shelf"> {
  cache: GradeCache;
}

/** The coach could not answer. */
export class CoachError extends Error {
  readonly coded: Value;
  /** Whether the fault lay with the one game, so that another may fare better. */
  readonly isOfGame: boolean;

  constructor(failure: SearchFailure) {
    const why = codedFailure(failure);
    super(english.say(why));
    this.coded = why;
    this.isOfGame = typeof failure !== "string" && failure.name === "WordieError";
  }
}

interface Asking {
  signal?: AbortSignal | undefined;
  anyWord?: boolean;
}

/** Once `signal` aborts, the answer is nothing: a review that was cut short is not to be kept. */
export async function reviewed(
  { coach }: InsightsPlatform,
  { rules, secrets, moves }: PlayedGame,
  lists: Lists,
  { signal = new AbortController().signal, anyWord }: Asking = {},
): Promise<Review | undefined> {
  const replies: Reply[] = [];
  const question = { kind: "review", game: { rules, secrets, moves }, anyWord } as const;
  await coach.run({ question, lists }, (reply) => replies.push(reply), signal).catch(() => {});
  const reply = replies.at(-1);
  if (signal.aborted) return undefined;
  if (reply?.kind === "answer") return reply.answer as Review;
  throw new CoachError(reply?.kind === "failure" ? reply.failure : "coachNotLoaded");
}

/** The lists for a puzzle that was not dealt here, in the language of its rules. */
export function listsUnder(
  rules: WordRules,
  { shelf, clock }: Pick<InsightsPlatform, "shelf" | "clock">,
  odds: OddsName = "even",
  morning?: Morning,
): Promise<Lists> {
  const { length, language } = rules;
  return listsForLength(length, shelf, { odds, today: localDay(clock()), ...morning, language });
}
