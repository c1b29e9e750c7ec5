/** Reads what a language's folder holds. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A way to tell base forms in a plain list of words, by the endings that they take. */
interface Paradigm {
  /** A pattern that the base form fits, with its capital if it has one. */
  base: string;
  /** The list must have it with one of these endings. */
  any: string[];
  /** With one of these endings, it is only a form. */
  forms: string[];
}

export interface LanguageFolder {
  code: string;
  alphabet: string;
  /** Letters that are spelt as others, and that Unicode does not take apart. */
  foldings: Record<string, string>;
  /** Names of packages. There must be a Hunspell dictionary, or a list and its `paradigms`. */
  sources: { hunspell?: string; list?: string; usage: string; offensive: string[] };
  paradigms?: Paradigm[];
  /** What a vowel may turn into in a form, as in Baum and Bäume. */
  vowelChanges?: Record<string, string>;
}

const LANGUAGES = fileURLToPath(new URL("../../languages", import.meta.url));

export const pathIn = (code: string, ...names: string[]) => join(LANGUAGES, code, ...names);

export function languageCodes(): string[] {
  return readdirSync(LANGUAGES).filter((code) => existsSync(pathIn(code, "language.json")));
}

export function readLanguage(code: string): LanguageFolder {
  return { code, ...JSON.parse(readFileSync(pathIn(code, "language.json"), "utf8")) };
}

/** The words of a file in the folder, without its comments. One that is missing has none. */
export function readWords(code: string, name: string): string[] {
  const path = pathIn(code, `${name}.txt`);
  const text = existsSync(path) ? readFileSync(path, "utf8").normalize() : "";
  return text.replace(/^#.*/gm, "").match(/\S+/g) ?? [];
}

/** The loan words that every language accepts, each with its plural in -s. */
export function readLoanWords(): string[] {
  const words = readWords(".", "loan-words");
  return words.flatMap((word) => (/[sxz]$/.test(word) ? word : [word, `${word}s`]));
}

/** Gives a written word in the alphabet's own letters, or nothing if it has others. */
export function speller({
  alphabet,
  foldings,
}: LanguageFolder): (word: string) => string | undefined {
  const [other, spelt] = [new RegExp(`[^${alphabet}]`, "g"), new RegExp(`^[${alphabet}]+$`)];
  const fold = (letter: string) => foldings[letter] ?? letter.normalize("NFD").charAt(0);
  return (word) => {
    if (spelt.test(word)) return word;
    const letters = word.toLowerCase().replace(other, fold);
    return spelt.test(letters) ? letters : undefined;
  };
}
