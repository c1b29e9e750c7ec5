import { describeEnd, goalOf, siteGameText, speakGuess, titleOf } from "@wordie/messages";
import type { News, TableState } from "@wordie/play";
import { announce } from "../ui/announcer.tsx";

/** Stays above the board until it is dismissed, or another game is opened. */
export interface Alert {
  text: string;
  problem: boolean;
}

export function alertOf(news: News, { notice }: TableState, last?: Alert): Alert | undefined {
  if (news.kind === "opened") return notice ? { text: notice, problem: news.strayed } : undefined;
  if (news.kind === "no-clue") return { text: news.message, problem: true };
  if (news.kind === "unsaved") return { text: siteGameText.unsaved(news), problem: true };
  return news.kind === "moved-on" ? { text: siteGameText.movedOn(), problem: true } : last;
}

type Refused = Extract<News, { kind: "refused" }>;

/** A letter of another alphabet comes from a keyboard in the wrong layout. */
function wordsOf({ typed, released, message }: Refused): string {
  const foreign = released.reason === "not-letters" && /^\p{L}$/u.test(typed);
  return foreign ? siteGameText.foreignLetter() : message;
}

export function refusalOf(news: Refused, { refusal }: TableState): TableState["refusal"] {
  return refusal && { ...refusal, message: wordsOf(news) };
}

/** Tells a screen reader what happens at the table. */
export function narrator(): (state: TableState, news?: News) => void {
  let opened = false;
  let hinted: string | undefined;
  return ({ shown, hint }, news) => {
    if (!shown) return;
    // The first game is the page itself, which is read anyway.
    if (news?.kind === "opened" && opened) announce(`${titleOf(shown)}. ${goalOf(shown.rules)}`);
    opened = true;
    if (news?.kind === "guessed") announce(speakGuess(shown.view));
    if (news?.kind === "gave-up") announce(describeEnd(shown.view));
    if (news?.kind === "refused") announce(wordsOf(news));
    if (news?.kind === "hint-failed" || news?.kind === "no-clue") announce(news.message);
    if (news?.kind === "clued") announce(news.line);
    // Each step of a hint is said at once, and again if the search ends on something better.
    const line = hint?.lines.at(-1);
    if (line && (news?.kind === "hinted" || (!hint?.thinking && line !== hinted))) {
      hinted = line;
      announce(line);
    }
  };
}
