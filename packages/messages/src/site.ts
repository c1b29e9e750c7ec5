import messages from "../generated/site/en.js";
import translations from "../generated/site/translations.js";
import { englishWith, loaderWith } from "./translator.ts";

/** Translators that also have the site's own messages. */
export const english = englishWith(messages);
export const loadTranslator = loaderWith(english, messages, translations);

export * from "../generated/site/areas.js";
