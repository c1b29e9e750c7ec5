import messages from "../generated/terminal/en.js";
import translations from "../generated/terminal/translations.js";
import { translatorsWith } from "./translator.ts";

/** Translators that also have the terminal's own messages. */
export const { english, loadTranslator } = translatorsWith(messages, translations);
