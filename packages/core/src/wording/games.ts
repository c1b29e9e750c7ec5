import { dailyNumber } from "../days.ts";
import { listed, plural } from "../english.ts";
import type { Game, GameName, HangmanRules, Rules, View, WordRules } from "../index.ts";
import type { Mode } from "../records/summary.ts";
import { quoted } from "../text.ts";

export const TITLES: Record<GameName, string> = {
  wordie: "Wordie",
  durdle: "Durdle",
  hangman: "Hangman",
};

export const MODE_NAMES: Record<Mode, string> = {
  daily: "Daily",
  "past-daily": "Past daily",
  challenge: "Challenge",
  word: "Chosen word",
  evil: "Evil host",
  "boards-2": "2 boards",
  "boards-4": "4 boards",
  "boards-8": "8 boards",
  strict: "Strict",
  hard: "Hard",
  seed: "Seeded",
  random: "Random",
};

export const UNKNOWN_SECRET = "The secret is not in the dictionary, but counts as a guess.";

/** "Wordie", "Durdle #68", "Hangman challenge". */
export function titleOf({ rules, source }: Pick<Game, "rules" | "source">): string {
  const title = TITLES[rules.game];
  if (source.kind === "daily") return `${title} #${dailyNumber(source.day)}`;
  return source.kind === "challenge" ? `${title} challenge` : title;
}

/** What the player is told of the deal before the first guess, if anything. */
export function describeSource({ source }: Pick<Game, "source">): string | undefined {
  if (source.kind === "seed") return `Seed ${quoted(source.seed)}`;
  return source.kind === "challenge" && source.clue ? `Clue: ${source.clue}` : undefined;
}

/** The options that set a game apart from the usual one, apart from its size. */
export function variationsOf(rules: Rules): string[] {
  const evil = rules.evil && "evil host";
  if (rules.game === "hangman")
    return [evil, !rules.hints && "no free hints"].flatMap((n) => n || []);
  const usualRule = rules.game === "wordie" ? "wordle" : "durdle";
  return [
    rules.boards > 1 && `${rules.boards} boards`,
    rules.strict ? "strict mode" : rules.hard && "hard mode",
    rules.rule !== usualRule && `${rules.rule === "wordle" ? "Wordle" : "Durdle"} rule`,
    evil,
  ].flatMap((name) => name || []);
}

/** Such as `["5 letters", "5 turns", "hard mode"]`. */
export function describeRules(rules: Rules): string[] {
  const size =
    rules.game === "hangman"
      ? [plural(rules.guesses, "wrong guess", "wrong guesses")]
      : [`${rules.length} letters`, rules.turns ? plural(rules.turns, "turn") : "no turn limit"];
  return [...size, ...variationsOf(rules)];
}

const NUMBERS = "zero one two three four five six seven eight nine ten eleven".split(" ");
const spelt = (n: number) => NUMBERS[n] ?? String(n);

/** The goal in one sentence, for the first screen. */
export function goalOf(rules: Rules): string {
  if (rules.game === "hangman") {
    const misses =
      rules.guesses === 1 ? "your first wrong guess" : `${spelt(rules.guesses)} wrong guesses`;
    return `Find the word letter by letter, before ${misses}.`;
  }
  const { boards, length, turns } = rules;
  const words =
    boards > 1
      ? `${spelt(boards)} ${spelt(length)}-letter words`
      : `the ${spelt(length)}-letter word`;
  const limit = turns ? `${spelt(turns)} turn${turns > 1 ? "s" : ""}` : "as few guesses as you can";
  return `Guess ${words} in ${limit}.`;
}

const EVIL = "The evil host picks no word: it dodges for as long as it can, but never lies.";

function hangmanInstructions({ hints, evil }: HangmanRules) {
  return [
    "A letter in the word shows in all its places and costs nothing. Any other costs a guess.",
    hints && "After each miss you get a free hint: another letter that is not in the word.",
    evil && EVIL,
  ];
}

function wordInstructions({ rule, boards, hard, strict, evil }: WordRules) {
  return [
    "Each guess must be a real word. Its letters are then marked to show how close it was.",
    rule === "wordle"
      ? "A repeated letter is marked only as many times as the secret has it."
      : "Each letter is judged alone, so a repeated letter is marked every time.",
    boards > 1 && "Each guess goes to every board that is not yet solved.",
    strict && "Strict mode: every guess must fit all the marks so far.",
    hard && !strict && "Hard mode: keep letters found in their place, and use every letter found.",
    evil && EVIL,
  ];
}

/** The rules in short paragraphs. Each app adds the goal, the marks and its own keys. */
export function instructionsFor(rules: Rules): string[] {
  const lines = rules.game === "hangman" ? hangmanInstructions(rules) : wordInstructions(rules);
  return lines.flatMap((line) => line || []);
}

/** Hangman's free hint. */
export function describeFreeHint(letter: string): string {
  return `I will give you a hint, there is no: ${letter}`;
}

/** How a finished game ended. */
export function describeEnd(view: View): string {
  const secrets = view.secrets ?? [];
  if (view.kind === "hangman") {
    if (view.status === "won") return "Congratulations, you won!";
    const why = view.gaveUp ? "You gave up" : "Sorry, you ran out of guesses";
    return `${why}. The word was ${secrets[0]}.`;
  }
  const names = listed(secrets.map((secret) => secret.toUpperCase()));
  if (view.status === "won") {
    const found = secrets.length > 2 ? `all ${secrets.length} words` : names;
    return `You won! You found ${found} in ${plural(view.guesses.length, "guess", "guesses")}.`;
  }
  const was = secrets.length > 1 ? "words were" : "word was";
  return `${view.gaveUp ? "You gave up" : "Game over"}. The ${was} ${names}.`;
}

/** The time to the next daily, as `07:05:09`. */
export function describeCountdown(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}
