import {
  describeEnd,
  describeHint,
  describeNote,
  describeNotice,
  describeRefusal,
  describeSearchFailure,
  goalOf,
  type MoveRefusal,
  speakGuess,
  titleOf,
} from "@wordie/messages";
import type { GameEvent, GameState } from "@wordie/play/game";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";

/** Stays above the board until it is dismissed, or another game is opened. */
export interface Alert {
  text: string;
  problem: boolean;
  /** It says that the game cannot be saved, and so goes as soon as it can. */
  untilSaved?: boolean;
}

/** A refused clue is an alert. Any other refusal is in the status line. */
export const isAboutClue = ({ kind }: MoveRefusal) =>
  kind === "no-clue" || kind === "clue-not-loaded";

export function alertOf(event: GameEvent, { notice }: GameState, last?: Alert): Alert | undefined {
  if (event.kind === "opened") {
    return notice && { text: describeNotice(t, notice), problem: notice.kind === "bad-address" };
  }
  if (event.kind === "refused" && isAboutClue(event.refusal)) {
    return { text: describeRefusal(t, event.refusal), problem: true };
  }
  if (event.kind === "unsaved")
    return { text: t.siteGame.unsaved({ why: t.say(event.why) }), problem: true, untilSaved: true };
  return event.kind === "moved-on" ? { text: t.siteGame.movedOn(), problem: true } : last;
}

/** A letter of another alphabet comes from a keyboard in the wrong layout. */
export function refusalText(refusal: MoveRefusal): string {
  const isForeign =
    refusal.kind === "guess" && refusal.reason === "not-letters" && /^\p{L}$/u.test(refusal.typed);
  return isForeign ? t.siteGame.foreignLetter() : describeRefusal(t, refusal);
}

/** Tells a screen reader what happens in the game. */
export function narrator(): (state: GameState, event?: GameEvent) => void {
  let opened = false;
  let hinted: string | undefined;
  return ({ game, hint }, event) => {
    if (!game) return;
    // The first game is the page itself, which is read anyway.
    if (event?.kind === "opened" && opened)
      announce(`${titleOf(t, game)}. ${goalOf(t, game.rules)}`);
    opened = true;
    if (event?.kind === "guessed") announce(speakGuess(t, game.view));
    if (event?.kind === "gave-up") announce(describeEnd(t, game.view));
    if (event?.kind === "refused") announce(refusalText(event.refusal));
    if (event?.kind === "hint-failed") announce(describeSearchFailure(t, event.failure));
    if (event?.kind === "clued") announce(describeNote(t, { kind: "clue", clue: event.clue }));
    // Each step of a hint is said at once, and again if the search ends on something better.
    const line = hint && describeHint(t, hint).at(-1);
    if (line && (event?.kind === "hinted" || (!hint.thinking && line !== hinted))) {
      hinted = line;
      announce(line);
    }
  };
}
