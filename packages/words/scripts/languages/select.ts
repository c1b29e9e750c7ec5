/** Decides which of a language's words are secrets, and which are never shown unasked. */
import { LENGTHS } from "../../src/lists/packing.ts";
import { type LanguageFolder, readLoanWords, readWords, speller } from "./folder.ts";
import { readSources } from "./sources.ts";

/** Short words are too few to pass over a doubtful one, so `not-secrets.txt` judges each. */
const LONGEST_JUDGED = 5;
const MOST_LONGER_SECRETS = 500;

/** The words of one length, in the alphabet's own letters. */
export interface Selection {
  length: number;
  /** Commonest first, each with how it is written. */
  secrets: Map<string, string>;
  /** Every word that subtitles have and that may be shown, commonest first. */
  ranked: string[];
  rare: string[];
  denied: string[];
}

/** In `denied.txt`, a star stands for any letters. */
function patternOf(entries: readonly string[]): RegExp {
  const choices = entries.map((entry) => `^${entry}$`.replace(/^\^\*|\*\$$/g, ""));
  return new RegExp(choices.join("|") || "^$");
}

export async function selectWords(language: LanguageFolder): Promise<Selection[]> {
  const own = (name: string) => readWords(language.code, name);
  const spell = speller(language);
  const spelt = (words: readonly string[]) => new Set(words.flatMap((word) => spell(word) ?? []));
  const { used, list, entries, doubtful, offensive } = await readSources(
    language,
    Math.max(...LENGTHS),
  );
  const isUsed = new Set(used);
  const [alsoSecrets, notSecrets] = [own("also-secrets"), new Set(own("not-secrets"))];
  const innocent = spelt(own("innocent"));
  const listed = spelt([...offensive, ...own("denied")]);
  const roots = patternOf(own("denied").filter((entry) => entry.includes("*")));

  const words = new Map(LENGTHS.map((length) => [length, new Set<string>()]));
  function accept(written: string): void {
    const word = spell(written);
    if (word) words.get(word.length)?.add(word);
  }
  const [headwords, inflected] = [new Set<string>(), new Set<string>()];
  const offensiveForms: string[] = [];
  for (const { headword, forms } of entries) {
    accept(headword);
    if (isUsed.has(headword)) headwords.add(headword);
    // A dictionary lists an irregular form as a headword with no forms of its own.
    if (forms.length === 0 && isUsed.has(headword)) inflected.add(headword);
    for (const form of forms) {
      accept(form);
      if (form !== headword && isUsed.has(form)) inflected.add(form);
    }
    const word = spell(headword) ?? "";
    if (listed.has(word) && !innocent.has(word)) offensiveForms.push(...forms);
  }
  for (const word of [...list, ...alsoSecrets, ...readLoanWords(), ...own("extra-guesses")])
    accept(word);
  for (const word of spelt(offensiveForms)) listed.add(word);

  const isDenied = (word: string) => (listed.has(word) || roots.test(word)) && !innocent.has(word);
  const isSecret = (written: string, word: string) =>
    alsoSecrets.includes(written) ||
    (headwords.has(written) &&
      !notSecrets.has(written) &&
      (word.length <= LONGEST_JUDGED || !(inflected.has(written) || doubtful.has(written))));

  const spellings = [...used, ...alsoSecrets].map((text) => [text, spell(text) ?? ""] as const);
  return Array.from(words, ([length, all]) => {
    const [secrets, ranked] = [new Map<string, string>(), new Set<string>()];
    const most = length <= LONGEST_JUDGED ? Infinity : MOST_LONGER_SECRETS;
    for (const [written, word] of spellings) {
      if (!all.has(word) || isDenied(word)) continue;
      if (secrets.size < most && !secrets.has(word) && isSecret(written, word)) {
        secrets.set(word, written);
        // It ranks where it is used as the secret is written, so that both lists have one order.
        ranked.delete(word);
      }
      ranked.add(word);
    }
    // Last, so that no other word takes the place of a withdrawn one and changes other seeds.
    for (const word of spelt(own("withdrawn"))) secrets.delete(word);
    const [rare, denied]: [string[], string[]] = [[], []];
    for (const word of all) if (!ranked.has(word)) (isDenied(word) ? denied : rare).push(word);
    return { length, secrets, ranked: [...ranked], rare: rare.sort(), denied: denied.sort() };
  });
}
