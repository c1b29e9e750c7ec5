import type { Game, Rules } from "@wordie/core";
import { type KindName, presetOf, scriptedRefusal } from "@wordie/core/rules";
import { describeRefusal, type MoveRefusal } from "@wordie/messages";
import type { GameEvent } from "@wordie/play";
import { t } from "../../../platform/translator.ts";
import { warn } from "../../../ui/print.ts";
import { CLUE, GIVE_UP, HINT, inputEnded, type Session } from "../session.ts";
import { hangman } from "./hangman.ts";
import type { Transcript } from "./transcript.ts";
import { words } from "./words.ts";

const TRANSCRIPTS: Record<KindName, Transcript> = { words, hangman };

export const transcriptOf = ({ game }: Rules) => TRANSCRIPTS[presetOf(game).kind];

/** A refusal as line-by-line play has it, in text or JSON. */
export function refusalLine(refusal: MoveRefusal): string {
  return refusal.kind === "guess"
    ? t.say(scriptedRefusal(refusal.coded))
    : describeRefusal(t, refusal);
}

export interface Dialogue {
  /** Shows a game as it stands: new, resumed, finished, or moved on in another terminal. */
  begin(): void;
  /** The player's next line; nothing if the input has ended. */
  ask(): Promise<string | undefined>;
  tell(event: GameEvent): void;
}

/** Plays the game in play to its end, a line for each move. */
export async function converse(session: Session, { begin, ask, tell }: Dialogue): Promise<Game> {
  const { controller } = session;
  for (const notice of session.takeNotices()) warn(notice);
  await controller.rivalReady();
  begin();
  const stop = controller.subscribe((event) => {
    if (event?.kind === "unsaved") warn(t.terminal.unsaved(event));
    else if (event?.kind === "moved-on") {
      warn(t.terminal.movedOn());
      begin();
    } else if (event) tell(event);
  });
  for (;;) {
    const { finished } = session.game();
    if (finished) {
      stop();
      return finished;
    }
    const line = await ask();
    if (line === undefined) throw inputEnded(session.canResume());
    if (line === CLUE && session.game().offersClue) await controller.clue();
    else
      await (line === HINT
        ? controller.hint()
        : line === GIVE_UP
          ? controller.giveUp()
          : controller.guess(line));
  }
}
