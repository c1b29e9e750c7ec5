import type { Game, Rules } from "@wordie/core";
import { type KindName, presetOf } from "@wordie/core/internal";
import { terminalText } from "@wordie/messages";
import type { News } from "@wordie/play";
import { CLUE, GIVE_UP, HINT, inputEnded, type Venue } from "../game/venue.ts";
import { warn } from "../output/print.ts";
import { hangman } from "./hangman.ts";
import type { Transcript } from "./transcript.ts";
import { words } from "./words.ts";

const TRANSCRIPTS: Record<KindName, Transcript> = { words, hangman };

export const transcriptOf = ({ game }: Rules) => TRANSCRIPTS[presetOf(game).kind];

export interface Dialogue {
  /** Shows a game as it stands: new, resumed, finished, or moved on in another terminal. */
  begin(): void;
  /** The player's next line; nothing if the input has ended. */
  ask(): Promise<string | undefined>;
  tell(news: News): void;
}

/** Plays the game on the table to its end, a line for each move. */
export async function converse(venue: Venue, { begin, ask, tell }: Dialogue): Promise<Game> {
  const { table } = venue;
  for (const notice of venue.takeNotices()) warn(notice);
  await table.rivalReady();
  begin();
  const stop = table.subscribe((news) => {
    if (news?.kind === "unsaved") warn(terminalText.unsaved(news));
    else if (news?.kind === "moved-on") {
      warn(terminalText.movedOn());
      begin();
    } else if (news) tell(news);
  });
  for (;;) {
    const { finished } = venue.shown();
    if (finished) {
      stop();
      return finished;
    }
    const line = await ask();
    if (line === undefined) throw inputEnded(venue.canResume());
    if (line === CLUE && venue.shown().offersClue) await table.clue();
    else
      await (line === HINT ? table.hint() : line === GIVE_UP ? table.giveUp() : table.guess(line));
  }
}
