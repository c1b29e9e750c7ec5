import messages from "../generated/terminal/en.js";
import translations from "../generated/terminal/translations.js";
import { englishWith, loaderWith } from "./translator.ts";

/** Translators that also have the terminal's own messages. */
export const english = englishWith(messages);
export const loadTranslator = loaderWith(english, messages, translations);

export * from "../generated/terminal/areas.js";
