export interface Command {
  line: string;
  /** Lines of input, with spaces between them. */
  moves?: string;
  /** Fields that are promised by type only: they vary, or are results that may be corrected. */
  loose?: string;
  env?: Record<string, string>;
}

const FILES = "--answers words.txt --dictionary guesses.txt";
const HINT = "message candidates letter place guess expected chance proven";
const PLAN = "guess worst";
const ESTIMATE = `${PLAN} candidates wins total expected proven words`;
const GRADES = "grade luck best chance expected ignored proven";

/** Run in an empty home. */
export const FRESH: Command[] = [
  { line: "--json --word perky", moves: "cr4ne cat xxxxx crane crane PERKY" },
  { line: "play --json --word perky --hard --turns 2", moves: "crane moist jerky" },
  { line: "--json --word perky --strict -y --plain", moves: "crane moist !" },
  { line: "--json --word perky,shade --rule durdle --turns 0", moves: "shade parry perky" },
  { line: "--json --word perky", moves: "crane" },
  { line: "--json --word perky", moves: "crane ? ? ? !", loose: HINT },
  { line: "--json --daily --offline --high-contrast", moves: "crane !" },
  { line: "durdle --json --daily 2026-01-31", moves: "parry !" },
  { line: "durdle --json --seed 7 --boards 4 --length 6", moves: "garden !" },
  { line: "--json --evil --words words.txt", moves: "night might sight light fight" },
  { line: "--json --words words.txt --seed 7", moves: "!" },
  { line: "hangman --json --word apple", moves: "z 1 ab a a p l e" },
  { line: "hangman --json --word apple", moves: "a ? ? !", loose: HINT },
  { line: "hangman --json --seed 7 --length 5 --guesses 2 --no-hints", moves: "q z" },
  { line: "hangman --json --evil --words words.txt", moves: "i n m s l f g h t" },
  { line: "hangman --json --daily", moves: "e q !" },
  { line: "hangman --word apple", moves: "z a a p l e" },
  { line: `solve --json --time 0 ${FILES}`, loose: PLAN },
  { line: `solve --json --time 0 --first films --turns 4 ${FILES}` },
  { line: `solve --json --time 0 --hard --turns 3 ${FILES} night:BGGGG`, loose: PLAN },
  { line: `solve --json --strict --rule durdle --length 5 ${FILES} night ⬛🟩🟩🟩🟩`, loose: PLAN },
  { line: "solve --json --time 0.1 crane:BYBBG", loose: ESTIMATE },
  { line: `review --json ${FILES} crane might night`, loose: GRADES },
  { line: "review --json --time 0.1 crane moist --word perky", loose: `${GRADES} before after` },
  { line: "score parry perky" },
  { line: "score parry perky --json --rule durdle" },
  { line: "challenge perky --json", env: { WORDIE_SITE_URL: "https://example.com/wordie" } },
  { line: "words update --json --from page.html", loose: "fetchedAt source" },
  { line: "words status --json", loose: "common all cache" },
  { line: "words check crane --json" },
  { line: "words check xxxxx --json" },
  { line: "words list --json --common --length 4", loose: "words" },
  { line: "words list --json --all", loose: "words" },
  { line: "prefs set turns 6 --json", loose: "file" },
  { line: "completion bash --json", loose: "script" },
  { line: "completion zsh --json", loose: "script" },
  { line: "completion fish --json", loose: "script" },
  { line: "stats --json" },
  { line: "stats import export.json --json" },
  { line: "--json --length 99" },
  { line: "--json --boards 4 --hard" },
  { line: "--json --seed 7 --daily" },
  { line: "--json --daily 2026-03-04" },
  { line: "--json --challenge 1abcdefghijk" },
  { line: "--json --words missing.txt" },
  { line: "--json --resume" },
  { line: "--json --no-such-flag" },
  { line: "score --json cat perky" },
  { line: "solve --json crane:BYB", loose: "message" },
  { line: "solve --json crane:GGGGB crane:BBBBB", loose: "message" },
  { line: "stats import words.txt --json", loose: "message" },
  { line: "words update --json" },
];

/** Run in a copy of the captured home. */
export const STORED: Command[] = [
  { line: "stats --json" },
  { line: "stats --json --game wordie --mode daily --all" },
  { line: "stats export export.json --json" },
  { line: "stats import export.json --json" },
  { line: "--json --resume", moves: "qwfpg zzyzx !" },
  { line: "hangman --json --resume", moves: "b e" },
  { line: "--json --daily", moves: "!" },
  { line: "--json --daily 2026-03-01" },
  { line: "--json --word perky", moves: "crane moist !" },
  { line: "--json --word perky --no-hard", moves: "crane moist !" },
  { line: "hangman --json --word apple", moves: "!" },
  { line: "review --json --time 0.1", loose: GRADES },
  { line: "prefs --json", loose: "file" },
  { line: "prefs reset hard --json", loose: "file" },
  { line: "words status --json", loose: "common all cache" },
  { line: "words list --json --past" },
  { line: "words check there --json" },
];

/** The arguments of `challenge`. */
export const CHALLENGES = [
  ["perky"],
  ["zzyzx", "--hard", "--turns", "0", "--clue", "<b>Música ☕"],
  ["oboe", "--game", "durdle", "--strict", "--rule", "wordle", "--turns", "20"],
  ["planet", "zorbly", "--turns", "8"],
  ["perky", "shade", "flint", "grape", "mango", "whisk", "abide", "those"],
  ["ox", "--game", "hangman", "--guesses", "26", "--no-hints"],
  ["antidisestablishmentarianism", "--game", "hangman", "--clue", "long"],
];
