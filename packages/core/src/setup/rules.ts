import { listed, plural } from "../english.ts";
import { type GameName, LIMITS, type Rules, type WordRules } from "../game.ts";
import { type Options, refuse } from "./options.ts";

type Name = keyof Options;

const LABELS: Record<Name, string> = {
  word: "a chosen word",
  seed: "a seed",
  daily: "the daily",
  challenge: "a challenge",
  words: "your own word file",
  turns: "a turn limit",
  length: "a length",
  boards: "several boards",
  hard: "hard mode",
  strict: "strict mode",
  evil: "the evil host",
  rule: "a scoring rule",
  guesses: "a number of wrong guesses",
  hints: "turning off free hints",
};

const ONE_SOURCE = "each decides the secret";

/** The one table of options that do not combine, with the reason. */
const CLASHES: [Name, Name[], string][] = [
  ["word", ["seed", "daily", "challenge", "words"], ONE_SOURCE],
  ["daily", ["seed", "challenge", "words"], ONE_SOURCE],
  ["challenge", ["seed", "words"], ONE_SOURCE],
  ["boards", ["hard", "strict", "evil"], "a board could become unwinnable"],
  ["evil", ["word", "daily", "challenge"], "the evil host has no fixed secret"],
  ["daily", ["length", "boards", "rule", "guesses", "hints"], "everyone gets the same puzzle"],
];

const WORD_GAMES_ONLY: Name[] = ["turns", "boards", "hard", "strict", "rule"];
const HANGMAN_ONLY: Name[] = ["guesses", "hints"];

const PRESETS: Record<GameName, Options> = {
  wordie: { rule: "wordle", length: 5 },
  durdle: { rule: "durdle", length: 5 },
  hangman: { guesses: 8 },
};
const PLAIN: Options = { boards: 1, hard: false, strict: false, evil: false, hints: true };

/** Refuses options that clash. Naming the value that a game has anyway asks for nothing. */
export function checkCombination(game: GameName, options: Options): void {
  const usual = { ...PLAIN, ...PRESETS[game] };
  const asked = (name: Name) => options[name] !== undefined && options[name] !== usual[name];
  const foreign = (game === "hangman" ? WORD_GAMES_ONLY : HANGMAN_ONLY).find(asked);
  if (foreign) {
    refuse(
      game === "hangman"
        ? `Hangman cannot be played with ${LABELS[foreign]}. Leave it out; its own options are guesses, hints, length and the evil host.`
        : `Only Hangman can be played with ${LABELS[foreign]}. Leave it out.`,
    );
  }
  for (const [name, others, reason] of CLASHES) {
    const other = asked(name) && others.find(asked);
    if (other) {
      refuse(`You cannot combine ${LABELS[name]} with ${LABELS[other]}: ${reason}. Leave one out.`);
    }
  }
}

/** The length and number of boards that chosen words imply. */
export function shapeOf(game: GameName, secrets: readonly string[], options: Options): Options {
  const { min, max } = game === "hangman" ? LIMITS.hangmanLength : LIMITS.length;
  const counts: readonly number[] = game === "hangman" ? [1] : LIMITS.boards;
  const boards = secrets.length;
  const length = secrets[0]?.length ?? 0;
  if (!counts.includes(boards)) {
    refuse(`This game takes ${listed(counts, "or")} secret${counts[1] ? "s" : ""}, not ${boards}.`);
  }
  if (length < min || length > max) {
    refuse(`A secret must have ${min} to ${max} letters in this game, not ${length}.`);
  }
  if (secrets.some((secret) => secret.length !== length)) {
    refuse("The secrets must all have the same length.");
  }
  if (new Set(secrets).size < boards) refuse("The secrets must differ from each other.");
  if ((options.length ?? length) !== length) {
    refuse(`The secret has ${length} letters, not ${options.length}. Leave the length out.`);
  }
  if ((options.boards ?? boards) !== boards) {
    const wanted = plural(options.boards ?? 0, "secret");
    refuse(`Each board needs a secret: give ${wanted}, with commas between.`);
  }
  return { length, boards };
}

function usualTurns(game: WordRules["game"], boards: number, evil: boolean): number {
  if (game === "durdle" || evil) return 0;
  return boards > 1 ? boards + 5 : 5;
}

/** Fills in the game's own defaults, so that a save never depends on them. */
export function rulesOf(game: GameName, options: Options): Rules {
  const all = { ...PLAIN, ...PRESETS[game], ...options } as Required<Options>;
  const { rule, length, boards, hard, strict, evil, guesses, hints } = all;
  if (game === "hangman") return { game, guesses, hints, evil };
  const turns = (options.turns ?? usualTurns(game, boards, evil)) || null;
  return { game, rule, length, turns, boards, hard, strict, evil };
}

/** The options that give these rules. */
export function optionsOf(rules: Rules): Options {
  const { game: _name, ...options } = rules;
  return "turns" in options ? { ...options, turns: options.turns ?? 0 } : options;
}
