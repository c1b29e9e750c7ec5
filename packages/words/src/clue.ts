/** A clue as it is shown, whether a file or the built-in definitions gave it. */

/** Core has the same list, to deal LAMPE for "die Lampe" in a game of single words. */
export const ARTICLE =
  /^(?:(?:the|an?|to|el|l[ae]s?|los|un[aeo]?s?|de[rs]|du|die|das|eine?|[oa]s?|uma?|se|sich) |[ls]')(?=\p{L}+$)/iu;

/** As many UTF-16 units as a record's clue may have. */
const LONGEST_CLUE = 140;
const SUFFIX = /^(?:\p{L}?(?:ed|ing|er|est|y)|e?s|d)?(?!\p{L})/u;

/** For comparing: lower case, without accents or hyphens, and every unit still in its place. */
export function folded(text: string): string {
  return text
    .replace(/[À-ɏḀ-ỿ]/g, (letter) => letter.normalize("NFD").charAt(0))
    .replace(/[-‐‑–]/g, " ")
    .replace(/’/g, "'")
    .toLowerCase();
}

/** A short secret is part of many other words by chance, as CAT is of EDUCATION. */
function givesAway(clue: string, at: number, length: number): boolean {
  if (length > 3) return true;
  if (/\p{L}/u.test(clue.charAt(at - 1))) return false;
  return (length === 3 ? SUFFIX : /^(?!\p{L})/u).test(clue.slice(at + length, at + length + 6));
}

function blanked(clue: string, secret: string): string {
  const [within, sought] = [folded(clue), folded(secret)];
  let [shown, from] = ["", 0];
  for (let at = within.indexOf(sought); at >= 0; at = within.indexOf(sought, at + 1)) {
    if (at < from || !givesAway(within, at, sought.length)) continue;
    shown += `${clue.slice(from, at)}_____`;
    from = at + sought.length;
  }
  return shown + clue.slice(from);
}

/** A clue as it is shown: on one line, safe to print, not too long, and without its secret. */
export function clueFor(secret: string, written: string): string | undefined {
  const text = written
    .slice(0, 4 * LONGEST_CLUE)
    .replace(/\p{Cc}\[[\d;]*m/gu, "")
    .replace(/[\s\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]+/gu, " ")
    .trim()
    .normalize();
  const clue = blanked(text, secret.replace(ARTICLE, ""));
  if (!/[\p{L}\p{N}\p{So}]/u.test(clue)) return undefined;
  if (clue.length <= LONGEST_CLUE) return clue;
  return `${clue.slice(0, LONGEST_CLUE - 1).replace(/\p{Cs}$| \S{0,20}$/u, "")}…`;
}
