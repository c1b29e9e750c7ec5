/** Checked by `tsc`: a view is typed by the game that was set up. */
import {
  type Dealer,
  deal,
  type Game,
  giveUp,
  type HangmanView,
  type Lexicon,
  play,
  type RawOptions,
  setUp,
  takeHint,
  viewOf,
  type WordView,
} from "../../src/index.ts";

declare const dealer: Dealer;
declare const lexicon: Lexicon;
declare const anyOptions: RawOptions;
const [now, today] = [new Date(), "2026-01-01"];

const wordie = await deal(setUp("wordie", { seed: "7", hard: true }, today), dealer);
const played = play(takeHint(wordie, now), "crane", lexicon, now);
export const words: WordView = viewOf(played.ok ? played.game : giveUp(wordie, now));
export const hangman: HangmanView = viewOf(await deal(setUp("hangman", {}, today), dealer));

export const anyGame: Game = wordie;
// @ts-expect-error: a plain `Game` may be Hangman.
export const ofAnyGame: WordView = viewOf(anyGame);

const challenge = await deal(setUp("wordie", { challenge: "code" }, today), dealer);
// @ts-expect-error: a challenge names its own game.
export const ofChallenge: WordView = viewOf(challenge);

const unknown = await deal(setUp("wordie", anyOptions, today), dealer);
// @ts-expect-error: options that are not spelt out may hold a challenge.
export const ofUnknown: WordView = viewOf(unknown);
