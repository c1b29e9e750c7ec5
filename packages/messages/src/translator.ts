import type { Coded, Value } from "@wordie/core";
import { format, messagesOf } from "../generated/coded.js";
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
    return [key, typeof message === "function" ? (own ?? message) : overlaid(message, own ?? {})];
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

/** The translators that have the common messages and an app's own. */
export function translatorsWith<Own extends object>(own: Own, ownTranslations: Translations = {}) {
  const all = { ...common, ...own };
  const english = translatorOf("en", all);
  return {
    english,
    /** English, for a language that has no catalogue. */
    async loadTranslator(language: string): Promise<Translator & Own> {
      if (!Object.hasOwn(translations, language)) return english;
      const loading = [translations, ownTranslations].map((part) => part[language]?.());
      const parts = (await Promise.all(loading)).map((part) => part?.default);
      return translatorOf(language, overlaid(all, Object.assign({}, ...parts)) as typeof all);
    },
  };
}
