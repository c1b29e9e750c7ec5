// The slow, obvious solver that the real one is held to, and random positions to compare them on.
import fc from "fast-check";
import { demandsOf, missedDemand } from "../../src/games/words/hard-mode.ts";
import { fitsRows, score } from "../../src/score.ts";

export function legalGuesses({ candidates, guesses, mode, rows, rule }) {
  const all = [...new Set([...candidates, ...guesses])];
  if (mode === "strict") return all.filter((word) => fitsRows(word, rows, rule));
  if (mode === "hard") return all.filter((word) => !missedDemand(word, demandsOf(rows, rule)));
  return all;
}

/** The positions that a guess can lead to, other than a win. */
export function after(position, guess) {
  const { candidates, rows, rule, turnsLeft } = position;
  const groups = new Map();
  for (const secret of candidates.filter((word) => word !== guess)) {
    const marks = score(guess, secret, rule);
    groups.set(marks, [...(groups.get(marks) ?? []), secret]);
  }
  return [...groups].map(([marks, group]) => ({
    ...position,
    candidates: group,
    guesses: [...new Set([...candidates, ...position.guesses])],
    rows: [...rows, { guess, marks }],
    turnsLeft: turnsLeft === null ? null : turnsLeft - 1,
  }));
}

export function isBetter(a, b) {
  return a.wins > b.wins || (a.wins === b.wins && a.total < b.total);
}

export function referenceValue(position, guess, memo = new Map()) {
  let wins = position.candidates.includes(guess) ? 1 : 0;
  let total = wins;
  for (const next of after(position, guess)) {
    const rest = referenceBest(next, memo);
    wins += rest.wins;
    total += rest.total + rest.wins;
  }
  return { guess, wins, total };
}

/** Tries every legal guess that can win or tells anything. The first of equals is kept. */
export function referenceBest(position, memo = new Map()) {
  const { candidates, turnsLeft } = position;
  if (turnsLeft === 0) return { wins: 0, total: 0 };
  if (candidates.length === 1) return { guess: candidates[0], wins: 1, total: 1 };
  const legal = legalGuesses(position);
  const key = `${candidates} ${turnsLeft} ${legal.toSorted()}`;
  if (!memo.has(key)) {
    const plans = legal
      .filter((guess) => candidates.includes(guess) || after(position, guess).length > 1)
      .map((guess) => referenceValue(position, guess, memo));
    memo.set(
      key,
      plans.reduce((best, plan) => (isBetter(plan, best) ? plan : best)),
    );
  }
  return memo.get(key);
}

/** Words made by changing a few letters of earlier ones: families and repeated letters abound. */
export function wordsLike(count, length, alphabet, seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const letter = () => alphabet[below(alphabet.length)];
  const words = [Array.from({ length }, letter).join("")];
  const seen = new Set(words);
  while (words.length < count) {
    const letters = [...words[below(words.length)]];
    for (let changes = below(3) ? 1 : length; changes > 0; changes--) {
      letters[below(length)] = letter();
    }
    const word = letters.join("");
    if (!seen.has(word)) words.push(word);
    seen.add(word);
  }
  return words;
}

/** Up to `most` candidates and `extra` other guesses, with or without a row already played. */
export function positions(most, extra) {
  return fc
    .record({
      seed: fc.noBias(fc.nat()),
      length: fc.constantFrom(4, 4, 5, 5, 5, 6, 8, 11),
      letters: fc.noBias(fc.integer({ min: 4, max: 12 })),
      size: fc.noBias(fc.integer({ min: 1, max: most })),
      others: fc.noBias(fc.integer({ min: 0, max: extra })),
      played: fc.boolean(),
      rule: fc.constantFrom("wordle", "durdle"),
      mode: fc.constantFrom("free", "hard", "strict"),
      turnsLeft: fc.constantFrom(1, 2, 3, 3, 4, 4, 5, null),
    })
    .map(({ seed, length, letters, size, others, played, rule, mode, turnsLeft }) => {
      const alphabet = "azetsrmqlioy".slice(0, letters);
      const words = wordsLike(size + others, length, alphabet, seed);
      const [guess] = wordsLike(1, length, `${alphabet[0]}bcdfg`, seed + 1);
      const rows = played ? [{ guess, marks: score(guess, words[0], rule) }] : [];
      const candidates = words.filter((word) => fitsRows(word, rows, rule)).slice(0, size);
      // Some candidates are listed as guesses too, and some are not.
      const guesses = words.slice(size >> 1).reverse();
      return { candidates, guesses, rule, mode, rows, turnsLeft };
    });
}
