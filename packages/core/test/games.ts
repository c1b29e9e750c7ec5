import fc from "fast-check";
import { deal, loadLexicon, play, setUp } from "../src/index.ts";

fc.configureGlobal({ seed: 20260101, numRuns: 200 });

const list = (text) => text.trim().split(/\s+/);

export const COMMON = list(`
  about other which their there first would these night might right light sight fight tight
  crane perky shake cynic apple eagle those abide elder catch match watch patch hatch batch
  drive candy quick favor word game play tree planet garden banana hangman elephant`);

const RARE = list("salet threw parry speed allee geese error cecum shows cacti rigor wight fling");

const ofLength = (words, length) => words.filter((word) => !length || word.length === length);

/** A small language, so that a test can be checked by eye. */
export function shelfOf({ common = COMMON, rare = RARE, past = undefined, files = {} } = {}) {
  const dictionary = [...common, ...rare];
  return {
    loadList: async (length) => ({
      suggestions: ofLength(dictionary, length),
      has: (word) => dictionary.includes(word),
    }),
    loadCommon: async (length) => ofLength(common, length),
    loadSchedule: async (game) =>
      ({
        wordie: ["crane", "perky", "shake"],
        durdle: ["night", "apple", "eagle"],
        hangman: ["planet", "tree", "banana"],
      })[game],
    loadPast: async () => past,
    loadFile: async (id) => files[id],
  };
}

export const TODAY = "2026-03-09";
export const NOON = new Date(2026, 2, 9, 12);

/** A small seeded generator. */
export function randomFrom(seed) {
  let state = seed * 7919 + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

let deals = 0;

/** Deals a game, and plays it through the same calls that an app makes. */
export async function dealGame(
  name,
  options = {},
  { shelf = shelfOf(), now = NOON, ...rest } = {},
) {
  const setup = setUp(name, options, rest.today ?? TODAY);
  const dealt = await deal(setup, { shelf, now, random: randomFrom(++deals), ...rest });
  const lexicon = await loadLexicon(dealt, shelf);
  const session = {
    game: dealt,
    lexicon,
    attempt(input) {
      const played = play(session.game, input, lexicon, now);
      if (played.ok) session.game = played.game;
      return played;
    },
    play(...inputs) {
      for (const input of inputs) {
        const played = session.attempt(input);
        if (!played.ok) throw new Error(`${input} was refused: ${played.message}`);
      }
      return session;
    },
  };
  return session;
}

/** Few letters, so that repeats and near misses are the usual case. */
export const wordOf = (length, letters = "abcd") =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length });

export const listOf = (length, letters) =>
  fc.uniqueArray(wordOf(length, letters), { minLength: 8, maxLength: 40, size: "max" });

export const CONTROLS = /\p{Cc}/u;

export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("It was accepted.");
}
