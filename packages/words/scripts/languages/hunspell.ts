/**
 * Spells out a Hunspell dictionary, as hunspell(5) describes it, but only its short words of small
 * letters. General readers make every form, which for Portuguese is over ten million.
 */

interface Affix {
  strip: string;
  add: string;
  condition: RegExp;
  /** The flags of the affixes that may follow this one. */
  next: string[];
}

export interface Entry {
  headword: string;
  forms: string[];
}

const SMALL_LETTERS = /^\p{Ll}*$/u;

function readAffixes(aff: string, flagsIn: (text?: string) => string[]) {
  const affixes = { PFX: new Map<string, Affix[]>(), SFX: new Map<string, Affix[]>() };
  const conditions = new Map<string, RegExp>();
  const rules = aff.matchAll(
    /^(PFX|SFX) +(\S+) +(?![YN] +\d)(\S+) +([^\s/]+)(?:\/(\S+))? +(\S+)/gm,
  );
  for (const [, kind, flag = "", ...parts] of rules) {
    const [strip = "", add = "", next, pattern] = parts.map((part) => (part === "0" ? "" : part));
    if (!SMALL_LETTERS.test(add)) continue;
    const source = kind === "PFX" ? `^${pattern}` : `${pattern}$`;
    const condition = conditions.get(source) ?? new RegExp(source);
    conditions.set(source, condition);
    const own = affixes[kind as keyof typeof affixes];
    const affix = { strip, add, condition, next: flagsIn(next) };
    if (!own.get(flag)?.push(affix)) own.set(flag, [affix]);
  }
  return affixes;
}

export function* entriesOf(aff: string, dic: string, longest: number): Generator<Entry> {
  const flag = /^FLAG long/m.test(aff) ? /../gu : /./gu;
  const flagsIn = (text = ""): string[] => text.match(flag) ?? [];
  const forbidden = /^FORBIDDENWORD (\S+)/m.exec(aff)?.[1] ?? "";
  const { PFX, SFX } = readAffixes(aff, flagsIn);
  const fitting = new Map<string, Affix[]>();

  /** A verb's flag has hundreds of rules, of which its last letters leave a few. */
  function suffixesFor(word: string, flag: string): Affix[] {
    const end = word.slice(-3);
    const some =
      fitting.get(flag + end) ??
      (SFX.get(flag) ?? []).filter(({ strip }) => end.endsWith(strip.slice(-3)));
    fitting.set(flag + end, some);
    return some;
  }

  function addSuffixed(word: string, flags: string[], forms: string[], again: boolean): void {
    for (const flag of flags) {
      for (const { strip, add, condition, next } of suffixesFor(word, flag)) {
        const kept = word.length - strip.length;
        if (kept + add.length > longest || !word.endsWith(strip) || !condition.test(word)) continue;
        const form = word.slice(0, kept) + add;
        forms.push(form);
        if (again) addSuffixed(form, next, forms, false);
      }
    }
  }

  for (const [, headword = "", text] of dic.matchAll(/^(\p{Ll}+)(?:\/(\S+))?(?=\s|$)/gmu)) {
    // A form is seldom more than a letter shorter than its headword.
    if (headword.length > longest + 1) continue;
    const flags = flagsIn(text);
    if (flags.includes(forbidden)) continue;
    const forms: string[] = [];
    addSuffixed(headword, flags, forms, true);
    yield { headword, forms };
    for (const { strip, add, condition } of flags.flatMap((flag) => PFX.get(flag) ?? [])) {
      if (!add || !condition.test(headword)) continue;
      const prefixed = (word: string) => add + word.slice(strip.length);
      yield { headword: prefixed(headword), forms: forms.map(prefixed) };
    }
  }
}
