import {
  type Challenge,
  type Day,
  type Game,
  type GameName,
  type RawOptions,
  setUp,
  writeChallenge,
} from "@wordie/core";

export { readChallenge } from "@wordie/core";
export { codeIn } from "@wordie/core/internal";

/** The code that lets a friend play a finished game. */
export function passOn({
  rules,
  secrets,
  source,
}: Pick<Game, "rules" | "secrets" | "source">): string {
  return writeChallenge({
    rules,
    secrets,
    clue: source.kind === "challenge" ? source.clue : undefined,
  });
}

/** A challenge on the `word` of the options. It throws if they cannot be played. */
export function makeChallenge(
  game: GameName,
  { clue, ...options }: RawOptions & { word: string; clue?: string | undefined },
  today: Day,
  preferences?: RawOptions,
): Pick<Game, "source"> & Challenge & { code: string } {
  const { rules, source, secrets = [] } = setUp(game, options, today, preferences);
  return { rules, source, secrets, code: writeChallenge({ rules, secrets, clue }) };
}
