/** Translators, and the coded messages and errors that they put into words. */
import { type Coded, type ErrorCode, type Value, WordieError } from "@wordie/core";
import { format, messagesOf, type ValuesFor } from "../generated/coded.js";
import common from "../generated/common/en.js";
import translations from "../generated/common/translations.js";

export type Messages = typeof common;

/** The messages of one language, by area and key: `t.games.noClue()`. It never changes. */
export interface Translator extends Messages {
  readonly language: string;
  /** For `Intl`. English dates have the day first, as the other languages' do. */
  readonly locale: string;
  /** Words a coded message or a list. Text is left as it is. */
  say(value: Value): string;
}

type Translations = typeof translations;

/** A message that a translation lacks stays English. */
function overlaid(english: object, translation: object): object {
  const entries = Object.entries(english).map(([key, message]) => {
    const own = Reflect.get(translation, key);
    return [key, typeof message === "object" ? overlaid(message, own ?? {}) : (own ?? message)];
  });
  return Object.fromEntries(entries);
}

function translatorOf<All extends Messages>(language: string, compiled: All): Translator & All {
  const messages = messagesOf(compiled);
  const find = ({ area, code }: Pick<Coded, "area" | "code">) =>
    [area, ...code.split(".")].reduce<object>((group, key) => Reflect.get(group, key), messages);
  return {
    ...messages,
    language,
    locale: language === "en" ? "en-GB" : language,
    say: (value) => String(format(value, find as Parameters<typeof format>[1])),
  };
}

/** The English of the common messages and an app's own. A bundle of it has no other language. */
export function englishWith<Own extends object>(own: Own): Translator & Own {
  return translatorOf("en", { ...common, ...own });
}

/** Loads the translators that have those messages. A language with no catalogue gets English. */
export function loaderWith<Own extends object>(
  english: Translator & Own,
  own: Own,
  ownTranslations: Translations = {},
) {
  return async (language: string): Promise<Translator & Own> => {
    if (!Object.hasOwn(translations, language)) return english;
    const all = { ...common, ...own };
    const loading = [translations, ownTranslations].map((part) => part[language]?.());
    const parts = (await Promise.all(loading)).map((part) => part?.default);
    return translatorOf(language, overlaid(all, Object.assign({}, ...parts)) as typeof all);
  };
}

export const english: Translator = /* @__PURE__ */ englishWith({});

/** The translator for `en`, `es`, `fr`, `de` or `pt`. Any other language gets English. */
export const loadTranslator: (language: string) => Promise<Translator> = /* @__PURE__ */ loaderWith(
  english,
  {},
);

/** Every message under its path, such as `games.hangman.hit`. */
type Entries<Group, Prefix extends string = ""> = {
  [Key in keyof Group & string]: Group[Key] extends (values: never) => string
    ? { path: `${Prefix}${Key}`; message: Group[Key] }
    : Entries<Group[Key], `${Prefix}${Key}.`>;
}[keyof Group & string];

type ByPath = { [Entry in Entries<Messages> as Entry["path"]]: Entry["message"] };

/** A message for state or an error to hold, until a translator says it. */
export function coded<Path extends keyof ByPath>(
  path: Path,
  ...[values]: ValuesFor<ByPath[Path]>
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
  return error.coded ? t.say(error.coded as Coded) : error.message;
}

/** "a", "a and b", "a, b and c". */
export function listed(
  t: Translator,
  items: readonly (string | number)[],
  joiner: "and" | "or" = "and",
): string {
  return t.say({ items, joiner });
}
