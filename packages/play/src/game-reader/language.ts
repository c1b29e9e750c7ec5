/** Which of our languages a game played elsewhere was in. */
import type { RawOptions, Shelf } from "@wordie/core";
import { hasBuiltIn } from "@wordie/core/deal";
import { LANGUAGES, languageIn, spell } from "@wordie/core/rules";
import type { ParsedGame } from "./parsed-game.ts";

/** Every word of a game, with any answer that was given apart. */
export function wordsIn({ rows, secret }: ParsedGame, answer = secret): string[] {
  const answers = answer?.split(/[\s,;]+/) ?? [];
  return [...rows.map(({ guess = "" }) => guess), ...answers].filter(Boolean);
}

/** Each word as a language spells it, if its dictionary has it. */
async function knownIn(code: string, words: readonly string[], shelf: Shelf) {
  const rules = { language: languageIn({ language: code }) };
  const known = words.map(async (typed) => {
    const word = spell(typed, rules) ?? "";
    if (!hasBuiltIn(word.length)) return undefined;
    return (await shelf.loadList(word.length, { language: code })).has(word) ? word : undefined;
  });
  return Promise.all(known);
}

/**
 * The code of a language that suits these words better than the one in `options`, if one does.
 * A single stray word is more often a typo, so it counts only if it is an everyday word there.
 */
export async function otherLanguageOf(
  given: readonly string[],
  options: RawOptions,
  shelf: Shelf,
): Promise<string | undefined> {
  const own = languageIn(options)?.code ?? "en";
  const words = [...new Set(given.map((word) => word.toLowerCase()))];
  const ours = await knownIn(own, words, shelf);
  if (ours.every(Boolean)) return undefined;
  const lengths = new Set(words.map((word) => word.normalize().length));
  const [length = 0] = lengths;

  async function judge(code: string) {
    const known = await knownIn(code, words, shelf);
    const common = hasBuiltIn(length) ? await shelf.loadCommon(length, { language: code }) : [];
    const everyday = known.map((word) => word !== undefined && common.includes(word));
    const count = known.filter(Boolean).length;
    const gain = count - ours.filter(Boolean).length;
    const isWhole =
      count === words.length && (words.length > 2 || everyday.some((is, i) => is && !ours[i]));
    const suits = gain > 1 ? 3 * count >= 2 * words.length : isWhole;
    return suits ? [{ code, count, everyday: everyday.filter(Boolean).length }] : [];
  }

  // A device that is offline has only the languages that it has played in.
  const judged = await Promise.allSettled(LANGUAGES.filter((code) => code !== own).map(judge));
  const suited = judged.flatMap((one) => (one.status === "fulfilled" ? one.value : []));
  return suited.sort((a, b) => b.count - a.count || b.everyday - a.everyday)[0]?.code;
}
