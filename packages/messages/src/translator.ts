/** Translators, and the coded messages and errors that they put into words. */
import { type Coded, coreEnglish, type ErrorCode, type Value, WordieError } from "@wordie/core";
import { wordsEnglish } from "@wordie/words";
import { format, messagesOf, type ValuesFor } from "../generated/coded.js";
import common from "../generated/common/en.js";
import translations from "../generated/common/translations.js";
import { type ByPath, englishOf } from "../runtime/area.js";

export type Messages = typeof common;

/**
 * One language, which never changes. It has the areas that every game needs, as in
 * `t.games.noClue()`, and opens any other that is imported, as in `leagueText(t).title()`.
 */
export interface Translator extends Messages {
  readonly language: string;
  /** For `Intl`. English dates have the day first, as the other languages' do. */
  readonly locale: string;
  /** Words a coded message or a list. Text is left as it is. */
  say(value: Value): string;
  /** An area's messages, untyped. The imported areas call this. */
  area(name: string): object;
}

type Translations = typeof translations;

type Compiled = Record<string, object | undefined>;

/** A message that a translation lacks stays English. */
function overlaid(english: object, translation: object): object {
  const entries = Object.entries(translation).map(([key, own]) => [
    key,
    typeof own === "object" ? overlaid(Reflect.get(english, key) ?? {}, own) : own,
  ]);
  return { ...english, ...Object.fromEntries(entries) };
}

function translatorOf<Own extends object>(language: string, own: Own, translation: Compiled = {}) {
  const fields = { ...common, ...own };
  const known: Compiled = { core: coreEnglish, words: wordsEnglish, ...fields };
  const opened: Compiled = {};
  function open(name: string): object {
    const english = known[name] ?? englishOf(name);
    if (!english && !translation[name]) throw new Error(`The area "${name}" is not loaded.`);
    return messagesOf(overlaid(english ?? {}, translation[name] ?? {}));
  }
  const area = (name: string) => (opened[name] ??= open(name));
  const find = ({ area: name, code }: Pick<Coded, "area" | "code">) =>
    code.split(".").reduce<object>((group, key) => Reflect.get(group, key), area(name));
  return {
    ...(Object.fromEntries(Object.keys(fields).map((name) => [name, area(name)])) as typeof fields),
    language,
    locale: language === "en" ? "en-GB" : language,
    say: (value: Value) => String(format(value, find as Parameters<typeof format>[1])),
    area,
  };
}

/** The English of the common messages and an app's own. A bundle of it has no other language. */
export function englishWith<Own extends object>(own: Own): Translator & Own {
  return translatorOf("en", own);
}

/** Loads the translators that have those messages. A language with no catalogue gets English. */
export function loaderWith<Own extends object>(
  english: Translator & Own,
  own: Own,
  ownTranslations: Translations = {},
) {
  return async (language: string): Promise<Translator & Own> => {
    if (!Object.hasOwn(translations, language)) return english;
    const loading = [translations, ownTranslations].map((part) => part[language]?.());
    const parts = (await Promise.all(loading)).map((part) => part?.default);
    return translatorOf(language, own, Object.assign({}, ...parts));
  };
}

export const english: Translator = /* @__PURE__ */ englishWith({});

/** The translator for `en`, `es`, `fr`, `de` or `pt`. Any other language gets English. */
export const loadTranslator: (language: string) => Promise<Translator> = /* @__PURE__ */ loaderWith(
  english,
  {},
);

/** A message for state or an error to hold, until a translator says it. Imported areas have their own. */
export function coded<Path extends keyof ByPath<Messages>>(
  path: Path,
  ...[values]: ValuesFor<ByPath<Messages>[Path]>
): Coded {
  const [area = "", ...keys] = path.split(".");
  return { area, code: keys.join("."), values: values ?? {} };
}

/** Bad input that is found outside core. */
export function inputError(code: ErrorCode, why: Coded | string): WordieError {
  return new WordieError(code, why, english.say(why));
}

/** What an error says to a player. It may be a plain copy, made in a worker. */
export function describeError(t: Translator, error: { message: string; coded?: unknown }): string {
  const why = error.coded as Coded | undefined;
  // Its area's English may be in the worker alone, but its message is that English.
  return why && (t.language !== "en" || !error.message) ? t.say(why) : error.message;
}

/** A sentence for each problem. Several reads may meet the same one, which is said once. */
export function describeProblems(t: Translator, problems: readonly Coded[]): string[] {
  return [...new Set(problems.map(t.say))];
}

/** "a", "a and b", "a, b and c". */
export function listed(
  t: Translator,
  items: readonly (string | number)[],
  joiner: "and" | "or" = "and",
): string {
  return t.say({ items, joiner });
}
