/** From options to complete rules, with each game's defaults, and back. */
import { coded, refuse } from "../error.ts";
import { isWithin } from "../limits.ts";
import type { Rules } from "./game.ts";
import { languageOf } from "./languages.ts";
import {
  CLASHES,
  declarationOf,
  type GameName,
  type Options,
  presetOf,
  RULE_OPTION_NAMES,
} from "./options.ts";
import { kindOf } from "./play.ts";

const PLAIN: Options = Object.fromEntries(
  RULE_OPTION_NAMES.map((name) => [name, declarationOf(name).usual]),
);

/** What each option comes to when it is left to the game. Some depend on those that are not. */
export function usualOptions(game: GameName, asked: Options = {}): Options {
  const { options } = presetOf(game);
  return { ...PLAIN, ...options, ...kindOf({ game }).usual(options, asked) };
}

/** Refuses options that clash. Naming the value that a game has anyway asks for nothing. */
export function checkCombination(game: GameName, options: Options): void {
  const usual = usualOptions(game);
  const asked = (name: keyof Options) => ![undefined, usual[name]].includes(options[name]);
  for (const name of RULE_OPTION_NAMES.filter(asked)) {
    const { only } = declarationOf(name);
    if (only && only !== presetOf(game).kind) {
      refuse(coded(`${only}Only`, { option: coded(`${name}Phrase`) }));
    }
  }
  for (const [name, others, why] of CLASHES) {
    const rival = asked(name) && others.find(asked);
    if (!rival) continue;
    const [one, other] = [coded(`${name}Phrase`), coded(`${rival}Phrase`)];
    refuse(coded("clash", { one, other, why: coded(why) }));
  }
}

/** The length and number of boards that chosen words imply. */
export function shapeOf(game: GameName, secrets: readonly string[], options: Options): Options {
  const { secretLength, secretCounts } = kindOf({ game });
  const boards = secrets.length;
  const length = secrets[0]?.length ?? 0;
  if (!secretCounts.includes(boards)) {
    const counts = { items: secretCounts, joiner: "or" } as const;
    refuse(coded("secretCount", { counts, most: Math.max(...secretCounts), count: boards }));
  }
  if (!isWithin(length, secretLength)) refuse(coded("secretLength", { ...secretLength, length }));
  if (secrets.some((secret) => secret.length !== length)) refuse(coded("secretsUneven"));
  if (new Set(secrets).size < boards) refuse(coded("secretsRepeat"));
  const asked = { length: options.length ?? length, boards: options.boards ?? boards };
  if (asked.length !== length) refuse(coded("lengthDisagrees", { length, asked: asked.length }));
  if (asked.boards !== boards) refuse(coded("boardsDisagree", { boards: asked.boards }));
  return { length, boards };
}

/** Fills in the game's own defaults, so that a save never depends on them. */
export function rulesOf(
  game: GameName,
  options: Options,
  language = languageOf(options.language),
): Rules {
  const usual: Record<string, unknown> = { ...usualOptions(game, options), language: undefined };
  const given: Record<string, unknown> = { ...options, game, language };
  const fields = Object.entries(kindOf({ game }).fields).flatMap(([name, { type }]) => {
    const value = given[name] ?? usual[name];
    if (type === "optional" && value === usual[name]) return [];
    // No limit is 0 in an option, and null in the rules.
    return [[name, type === "nullable" ? value || null : value]];
  });
  return Object.fromEntries(fields);
}

/** The options that give these rules. */
export function optionsOf({ game: _game, language, ...fields }: Rules): Options {
  const options = Object.entries(fields).map(([name, value]) => [name, value ?? 0]);
  return { ...Object.fromEntries(options), ...(language && { language: language.code }) };
}

/** The fewest options that give these rules, so that the rest follow a change of game or boards. */
export function unusualOptions(rules: Rules): Options {
  const options = optionsOf(rules);
  const usual: Record<string, unknown> = { ...usualOptions(rules.game, options) };
  return Object.fromEntries(Object.entries(options).filter(([name, is]) => is !== usual[name]));
}
