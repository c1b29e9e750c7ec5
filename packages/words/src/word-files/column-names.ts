/** The names that people give to columns. The reader knows the meaning of no other word. */
import { folded } from "../clue.ts";
import { isNumber } from "./entry.ts";

/** Without accents, and in the singular unless the plural is more than an s. */
const NAMES = {
  word: `word spelling vocabulary vocab term secret headword lemma phrase keyword wordlist
    palabra vocabulario termino mot terme vocabulaire wort worter lernworter vokabel vokabeln
    begriff begriffe palavra termo`,
  answer: "answer solution front respuesta reponse antwort losung resposta",
  clue: `clue hint definition def meaning description explanation riddle translation question back
    pista definicion significado traduccion pregunta indice signification sens traduction
    hinweis bedeutung erklarung ubersetzung frage dica definicao traducao pergunta`,
  language: `english spanish french german portuguese italian latin dutch russian
    ingles espanol frances aleman portugues italiano anglais francais espagnol allemand portugais
    italien englisch deutsch franzosisch spanisch portugiesisch italienisch latein espanhol alemao`,
  example: "sentence example ejemplo frase oracion exemple beispiel beispielsatz satz exemplo",
};

export type Role = keyof typeof NAMES;

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(/\s+/).map((name) => [name, role as Role] as const),
  ),
);

const roleOfWord = (word = "") => ROLES.get(word) ?? ROLES.get(word.replace(/s$/, ""));

function wordsOf(cell: string): string[] {
  const bare = cell.slice(0, 60).replace(/\(.*| (?:for|of) .*/, "");
  return folded(bare.replace(/([a-z])([A-Z])/g, "$1 $2")).match(/\p{L}+/gu) ?? [];
}

/** What a cell that is a name and nothing more calls its column. */
export function exactRole(cell: string): Role | undefined {
  const [word, more] = wordsOf(cell);
  return more || / (?:for|of) /.test(cell) ? undefined : roleOfWord(word);
}

/** What a heading such as "Spelling word" or "Hint for pupils" calls its column. */
export function roleOf(cell: string): Role | undefined {
  const words = wordsOf(cell);
  if (words.length > 4 || /^(?:an?|the|to)$/.test(words[0] ?? "")) return undefined;
  return roleOfWord(words.at(-1)) ?? roleOfWord(words[0]);
}

export const isNamed = (cell: string, name: string) =>
  cell.toLowerCase() === name.trim().toLowerCase();

/** "Week 1", among columns that are all of words. */
export const isSeries = (cell: string) => /^\p{L}+ ?\d{1,2}$/u.test(cell) && !isNumber(cell);
