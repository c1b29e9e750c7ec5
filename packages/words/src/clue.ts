/** A clue as it is shown, whether a file or the built-in definitions gave it. */

/** A short first word of two, which may be an article. Wordie deals LAMPE for "die Lampe". */
export const ARTICLE = /^(?:\p{L}{1,4} |\p{L}')(?=\p{L}{2,}$)/u;

/** As many UTF-16 units as a record's clue may have. */
const LONGEST_CLUE = 140;
const SUFFIX = String.raw`(?:\p{L}?(?:ed|ing|er|est|y)|e?s|d)?`;

/** For comparing: lower case, without accents or hyphens, and every unit still in its place. */
export function folded(text: string): string {
  return text
    .replace(/[À-ɏḀ-ỿ]/g, (letter) => letter.normalize("NFD").charAt(0))
    .replace(/[-‐‑–]/g, " ")
    .replace(/’/g, "'")
    .toLowerCase();
}

function blanked(clue: string, secret: string): string {
  const [within, sought] = [folded(clue), folded(secret)];
  if (!within.includes(sought)) return clue;
  // A short secret is part of many other words by chance, as CAT is of EDUCATION.
  const alone = `(?<!\\p{L})${sought}(?=${sought.length > 2 ? SUFFIX : ""}(?!\\p{L}))`;
  const places = [...within.matchAll(new RegExp(sought.length > 3 ? sought : alone, "gu"))];
  const blank = (text: string, at: number) =>
    `${text.slice(0, at)}_____${text.slice(at + sought.length)}`;
  return places.map(({ index }) => index).reduceRight(blank, clue);
}

/** A clue as it is shown: on one line, safe to print, not too long, and without its secret. */
export function clueFor(secret: string, written: string): string | undefined {
  const text = written
    .slice(0, 4 * LONGEST_CLUE)
    .replace(/\p{Cc}\[[\d;]*m/gu, "")
    .replace(/[\s\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]+/gu, " ")
    .trim()
    .normalize();
  const word = secret.replace(ARTICLE, "");
  const clue = word === secret ? blanked(text, secret) : blanked(blanked(text, secret), word);
  if (!/[\p{L}\p{N}\p{So}]/u.test(clue)) return undefined;
  if (clue.length <= LONGEST_CLUE) return clue;
  return `${clue.slice(0, LONGEST_CLUE - 1).replace(/\p{Cs}$| \S{0,20}$/u, "")}…`;
}
