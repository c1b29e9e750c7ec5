import {
  type Day,
  formatOptions,
  type Game,
  type Options,
  optionsOf,
  type Setup,
  setUp,
} from "@wordie/core";

export type Query = Record<string, string>;

/** The options that deal another game like this one. */
export function optionsLike({ rules, list }: Game): Options {
  return { ...optionsOf(rules), words: list.startsWith("file-") ? list : undefined };
}

/** The shortest address for a game. Today's daily is the route by itself. */
export function queryOf(setup: Setup, asked: Options, today: Day): Query {
  const { rules, source, words, length } = setup;
  if (source.kind === "daily") return source.day === today ? {} : { daily: source.day };
  if (source.kind === "challenge") return formatOptions({ challenge: asked.challenge });
  const outcome = (options: Options) => JSON.stringify(setUp(rules.game, options, today));
  let options: Options = { seed: asked.seed, ...optionsOf(rules), length, words };
  for (const name of Object.keys(options)) {
    const fewer = { ...options, [name]: undefined };
    if (outcome(fewer) === outcome(options)) options = fewer;
  }
  return formatOptions(options);
}
