import {
  type Challenge,
  type Day,
  type Game,
  type GameName,
  type RawOptions,
  setUp,
  writeChallenge,
} from "@wordie/core";
import { originOf, type Round, senderOf } from "@wordie/core/deal";
import type { LastRace } from "@wordie/core/rules";

interface Passing {
  /** In place of the game's own. */
  clue?: string | undefined;
  /** Puts the player's own result in the code, for the friend to race. */
  from?: { name?: string | undefined } | undefined;
  /** The race that this game is a rematch of. It goes only with the player's result. */
  last?: LastRace | undefined;
}

/** The code that lets a friend play a finished game. */
export function passOn(game: Game, { clue, from, last }: Passing = {}): string {
  const { rules, secrets, written, source } = game;
  clue ||= source.kind === "challenge" ? source.clue : game.clue;
  const sender = from && { ...senderOf([game], from.name), origin: originOf(game), last };
  return writeChallenge({ rules, secrets, written, clue, sender });
}

/** The code that a lone challenge came in, which its record does not keep. */
export function codeBehind({ rules, secrets, written, source }: Game): string {
  const { clue, rival }: Partial<Round["source"]> = source.kind === "challenge" ? source : {};
  const hints = rival?.hints ? [rival.hints] : undefined;
  const sender = rival && { ...rival, guesses: [rival.guesses], hints };
  return writeChallenge({ rules, secrets, written, clue, sender });
}

/** A challenge on the `word` of the options. It throws if they cannot be played. */
export function makeChallenge(
  game: GameName,
  { clue, title, ...options }: RawOptions & Pick<Challenge, "clue" | "title"> & { word: string },
  today: Day,
  preferences?: RawOptions,
): Pick<Game, "source"> & Challenge & { code: string } {
  const { rules, source, secrets = [], written } = setUp(game, options, today, preferences);
  return { rules, source, secrets, code: writeChallenge({ rules, secrets, written, clue, title }) };
}
