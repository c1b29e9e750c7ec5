// Plain counts from the text of played-games.tsv, and from the coach's reviews of single games.
import type { Review } from "@wordie/core/coach";

const TURNS = 6;
const PASS = 80;

type Played = ReturnType<typeof readGames>[number];

/** The file has no dates, so its games are given one a day. It leaves out winning guesses. */
export function readGames(text: string) {
  return text
    .trim()
    .split("\n")
    .map((line, i) => {
      const [secret = "", rest = ""] = line.split("\t");
      const rows = rest.split(" ").filter(Boolean);
      const won = rows.length < TURNS;
      const guesses = [...rows.map((row) => row.slice(0, 5)), ...(won ? [secret] : [])];
      return {
        secret,
        rows,
        won,
        guesses,
        day: new Date(Date.UTC(2022, 0, 1 + i)).toJSON().slice(0, 10),
      };
    });
}

const sum = (figures: number[]) => figures.reduce((a, b) => a + b, 0);

function tally(games: Played[]) {
  const wins = games.filter(({ won }) => won).map(({ guesses }) => guesses.length);
  return { wins: wins.length, average: wins.length > 0 ? sum(wins) / wins.length : null };
}

export function countAverages(games: Played[]) {
  return [...new Set(games.map(({ day }) => day.slice(0, 7)))].map((month) => {
    const some = games.filter(({ day }) => day.startsWith(month));
    return [month, some.length, tally(some).wins, tally(some).average];
  });
}

function marksOf(guess: string, secret: string): string {
  const spare = [...secret].filter((letter, i) => letter !== guess[i]);
  return Array.from(guess, (letter, i) => {
    if (letter === secret[i]) return "G";
    return spare.includes(letter) && spare.splice(spare.indexOf(letter), 1) ? "Y" : "B";
  }).join("");
}

/** The words that an opener leaves, on average over the secrets at the chances that the coach gives them. */
function leftBy({ turns: [first] }: Review): number {
  const { guess = "", left = [], chances } = first ?? {};
  const weights = left.map((_, i) => chances?.[i] ?? 1);
  const replies = left.map((secret) => marksOf(guess, secret));
  const sizes = new Map<string, number>();
  for (const reply of replies) sizes.set(reply, (sizes.get(reply) ?? 0) + 1);
  sizes.set("GGGGG", 0);
  return sum(replies.map((reply, i) => (sizes.get(reply) ?? 0) * (weights[i] ?? 0))) / sum(weights);
}

export function countOpeners(games: Played[], reviews: Review[]) {
  return [...new Set(games.map(({ guesses }) => guesses[0]))].sort().map((opener) => {
    const some = games.filter(({ guesses }) => guesses[0] === opener);
    const left = reviews.filter(({ turns }) => turns[0]?.guess === opener).map(leftBy);
    return [opener, some.length, tally(some).average, sum(left) / left.length];
  });
}

/** From the letters alone, but for the coach's word on a family and on the time to win. */
function habitIn(guess: string, earlier: string[], secret: string, why: string) {
  const copies = (word: string, letter: string) => word.split(letter).length - 1;
  const dropsClue = earlier.some((word) =>
    [...word].some(
      (letter, i) =>
        (secret[i] === letter && guess[i] !== letter) ||
        copies(guess, letter) < Math.min(copies(word, letter), copies(secret, letter)),
    ),
  );
  if (why === "family") return "family";
  if (dropsClue && ["noTryForWin", "hadToWin", "missedOnlyWord"].includes(why)) return "win";
  if ([...guess].some((l) => earlier.join("").includes(l) && !secret.includes(l))) return "grey";
  return earlier.some((word) => marksOf(word, guess) !== marksOf(word, secret)) ? "clue" : null;
}

export function countHabits(reviews: Review[]) {
  const slips = reviews.flatMap(({ turns, secrets: [secret = ""] }) =>
    turns.flatMap(({ guess, grade, regret, forced, why }, i) => {
      const earlier = turns.slice(0, i).map((turn) => turn.guess);
      if (i === 0 || forced || grade >= PASS) return [];
      return { habit: habitIn(guess, earlier, secret, why.code), regret };
    }),
  );
  return ["family", "clue", "grey", "win"]
    .map((habit) => {
      const costs = slips.filter((slip) => slip.habit === habit).map(({ regret }) => regret);
      return [habit, costs.length, sum(costs), Math.max(...costs)] as const;
    })
    .filter(([, turns]) => turns >= 3)
    .sort((a, b) => b[2] - a[2]);
}
