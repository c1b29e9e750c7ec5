import { type Translator, translatorsWith } from "./translator.ts";

const translators = /* @__PURE__ */ translatorsWith({});

export const english: Translator = translators.english;

/** The translator for `en`, `es`, `fr`, `de` or `pt`. Any other language gets English. */
export const loadTranslator: (language: string) => Promise<Translator> = translators.loadTranslator;
