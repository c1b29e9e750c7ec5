import messages from "../generated/site/en.js";
import translations from "../generated/site/translations.js";
import { translatorsWith } from "./translator.ts";

/** Translators that also have the site's own messages. */
export const { english, loadTranslator } = translatorsWith(messages, translations);
