// The slow, obvious solver that the real one is held to, and random positions to compare them on.
import fc from "fast-check";
import { demandsOf, missedDemand } from "../../src/rules/hard-mode.ts";
import { fitsRows, score } from "../../src/rules/score.ts";

export function legalGuesses({ candidates, guesses, mode, rows, rule }) {
  const all = [...new Set([...candidates, ...guesses])];
  if (mode === "strict") return all.filter((word) => fitsRows(word, rows, rule));
  if (mode === "hard") return all.filter((word) => !missedDemand(word, demandsOf(rows, rule)));
  return all;
}

export function weightOf({ candidates, weights }, word) {
  return candidates.includes(word) ? (weights?.[candidates.indexOf(word)] ?? 1) : 0;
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
    weights: position.weights && group.map((word) => weightOf(position, word)),
    guesses: [...new Set([...candidates, ...position.guesses])],
    rows: [...rows, { guess, marks }],
    turnsLeft: turnsLeft === null ? null : turnsLeft - 1,
  }));
}

export function isBetter(a, b) {
  return a.wins > b.wins || (a.wins === b.wins && a.total < b.total);
}

export function referenceValue(position, guess, memo = new Map()) {
  let wins = weightOf(position, guess);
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
  const wins = weightOf(position, candidates[0]);
  if (candidates.length === 1) return { guess: candidates[0], wins, total: wins };
  const legal = legalGuesses(position).sort(
    (a, b) => weightOf(position, b) - weightOf(position, a),
  );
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

/** Wins, total, worst case, and the first two by weight, of every strategy with this first guess. */
export function outcomes(position, guess) {
  const weight = weightOf(position, guess);
  const won = Math.sign(weight);
  let all = [[won, won, won, weight, weight]];
  for (const next of after(position, guess).filter(({ turnsLeft }) => turnsLeft !== 0)) {
    const rests = legalGuesses(next)
      .filter((word) => next.candidates.includes(word) || after(next, word).length > 1)
      .flatMap((word) => outcomes(next, word));
    const sums = all.flatMap(([wins, total, worst, heft, sum]) =>
      rests.map(([w, t, d, h, s]) => [
        wins + w,
        total + t + w,
        Math.max(worst, w && d + 1),
        heft + h,
        sum + s + h,
      ]),
    );
    all = [...new Map(sums.map((sum) => [`${sum}`, sum])).values()];
  }
  return all;
}

/** Weights up to `most`, of which most are light and many are equal. */
export function weighed(position, most, seed) {
  const share = (i) => (Math.imul(seed + i, 0x9e3779b1) ** 2 % 97) / 96;
  const weights = position.candidates.map((_, i) => 1 + Math.round((most - 1) * share(i) ** 3));
  return { ...position, weights };
}

export function weighedPositions(most, extra) {
  return fc
    .tuple(positions(most, extra), fc.constantFrom(1, 2, 5, 255, 255, 65_535), fc.nat())
    .map((drawn) => weighed(...drawn));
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
export function positions(most, extra, used = "azetsrmqlioy") {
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
      const alphabet = used.slice(0, letters);
      const words = wordsLike(size + others, length, alphabet, seed);
      const [guess] = wordsLike(1, length, `${alphabet[0]}bcdfg`, seed + 1);
      const rows = played ? [{ guess, marks: score(guess, words[0], rule) }] : [];
      const candidates = words.filter((word) => fitsRows(word, rows, rule)).slice(0, size);
      // Some candidates are listed as guesses too, and some are not.
      const guesses = words.slice(size >> 1).reverse();
      return { candidates, guesses, rule, mode, rows, turnsLeft };
    });
}
