/** The apps' controller for a program that has no store or workers of its own. */
import type { GameName, RawOptions, RulesOf, Shelf, View } from "@wordie/core";
import {
  describeHint,
  describeRefusal,
  describeSearchFailure,
  shareOf,
  speakGuess,
  type Translator,
} from "@wordie/messages";
import type { Coach } from "../coach/coach.ts";
import { think } from "../coach/tasks.ts";
import { playLocally } from "../game/local-judge.ts";
import type { PlayerGame } from "../game/player-game.ts";
import { Archive } from "../storage/archive.ts";
import { memoryStore } from "../storage/memory.ts";

export interface StartSettings {
  shelf: Shelf;
  /** As `setUp` takes them, such as `{ daily: true, hard: true }`. */
  options?: RawOptions;
  clock?: () => Date;
}

export interface StartedGame<Shown = View> {
  /** What the player may see. It has the secrets only once the game is over. */
  readonly view: Shown;
  /** The result as squares, once the game is over. */
  readonly share: string | undefined;
  /** Plays a word, or a letter of Hangman. A guess that is refused costs nothing. */
  guess(text: string): Promise<{ ok: boolean; message: string }>;
  /** One more step of this turn's hint, after those before it. None once the game is over. */
  hint(): Promise<string[]>;
  giveUp(): Promise<void>;
}

const coach: Coach = { run: async (job, hear) => think(job, hear) };

/** Deals a game. It throws a `WordieError` if the options cannot be played. */
export function startGame<Name extends GameName>(
  t: Translator,
  game: Name,
  settings: StartSettings & { options?: { challenge?: undefined } },
): Promise<StartedGame<View<RulesOf<Name>>>>;
/** A challenge names its own game. */
export function startGame(
  t: Translator,
  game: GameName,
  settings: StartSettings,
): Promise<StartedGame>;
export async function startGame(
  t: Translator,
  game: GameName,
  { shelf, options = {}, clock = () => new Date() }: StartSettings,
): Promise<StartedGame> {
  const platform = { archive: new Archive(memoryStore()), coach, clock, shelf };
  const { controller } = playLocally(platform, "once");
  await controller.open({ game, options });
  const current = () => controller.state.game as PlayerGame;
  // Guesses may wait in line, so each is compared with the last reply and not with its own start.
  let answered = 0;
  return {
    get view() {
      return current().view;
    },
    get share() {
      const { finished } = current();
      return finished && shareOf(t, finished).grid;
    },
    async guess(text) {
      await controller.guess(text);
      const [{ view }, { refusal }] = [current(), controller.state];
      if (refusal) return { ok: false, message: describeRefusal(t, refusal) };
      const ok = view.guesses.length > answered;
      answered = view.guesses.length;
      return { ok, message: speakGuess(t, view) };
    },
    async hint() {
      await controller.hint();
      const { hint } = controller.state;
      if (hint?.failure) return [describeSearchFailure(t, hint.failure)];
      return hint ? describeHint(t, hint) : [];
    },
    giveUp: () => controller.giveUp(),
  };
}
