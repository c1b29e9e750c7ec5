import { fromSymbols2, toSymbols2 } from "../../deal/code-2.ts";
import { seal, unseal } from "../../deal/envelope.ts";

/** Plain data as a code for an address, masked as a challenge is so that no word can be read. */
export function writeReviewCode(review: object): string {
  return seal(toSymbols2({ review }), 2);
}

/** What a code holds, yet to be checked. Throws if it is damaged. */
export function readReviewCode(code: string): Record<string, unknown> {
  return Object(Object(fromSymbols2(unseal(code).symbols)).review);
}
