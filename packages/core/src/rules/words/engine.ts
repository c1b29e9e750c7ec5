import { coded } from "../../coded.ts";
import { alphabetOf, endsOf, spell } from "../alphabet.ts";
import { largestGroup, nextStandIn, stillPossible } from "../evil.ts";
import { type Game, guessesOf, type Lexicon } from "../game.ts";
import type { Attempt } from "../kind.ts";
import { countOf, fitsRows, type Row, type Rule, score } from "../score.ts";
import { brokenMode } from "./clues.ts";
import type { WordRules } from "./schema.ts";
import { boardOf } from "./view.ts";

function rowsOf(game: Game, rule: Rule): Row[] {
  const guesses = guessesOf(game).map(({ guess }) => guess);
  return boardOf(guesses, game.secrets[0] as string, rule).rows;
}

/** The game after a guess that was not refused. */
function withGuess(game: Game, rules: WordRules, guess: string, lexicon: Lexicon): Game {
  const moves = [...game.moves, { guess }];
  if (!rules.evil) return { ...game, moves };
  const standIn = game.secrets[0] as string;
  const rows = rowsOf(game, rules.rule);
  const group = largestGroup(
    stillPossible(standIn, lexicon.pool, (word) => fitsRows(word, rows, rules.rule)),
    (word) => score(guess, word, rules.rule),
    // One green outweighs any number of yellows.
    (marks) => countOf(marks, "G") * (rules.length + 1) + countOf(marks, "Y"),
  );
  return { ...game, secrets: nextStandIn(standIn, group), moves };
}

export function playWord(game: Game, rules: WordRules, typed: string, lexicon: Lexicon): Attempt {
  const alphabet = alphabetOf(rules);
  const guess = spell(typed, rules);
  if (guess === undefined) {
    const why = coded("notLetters", endsOf(alphabet.toUpperCase()));
    return { ok: false, reason: "not-letters", why };
  }
  const { length } = rules;
  if (guess.length !== length) {
    const why = coded(guess.length < length ? "tooShort" : "tooLong", { length });
    return { ok: false, reason: "wrong-length", why };
  }
  const word = guess.toUpperCase();
  if (guessesOf(game).some((move) => move.guess === guess)) {
    return { ok: false, reason: "repeated", why: coded("alreadyPlayed", { word }) };
  }
  const known =
    lexicon.inDictionary(guess) || game.secrets.includes(guess) || lexicon.pool.includes(guess);
  if (!known && !rules.any)
    return { ok: false, reason: "unknown-word", why: coded("unknownWord", { word }) };
  const why = brokenMode(guess, rowsOf(game, rules.rule), rules);
  if (why) return { ok: false, reason: "hard-mode", why };
  return { ok: true, game: withGuess(game, rules, guess, lexicon) };
}
