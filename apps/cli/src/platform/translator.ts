import { LANGUAGES } from "@wordie/core/rules";
import { english, loadTranslator } from "@wordie/messages/terminal";

/** The player's language, chosen before anything is shown. Read it inside functions, not on loading. */
export let t = english;

/** A language that there are no messages for leaves them as they are: core will refuse it. */
export async function setLanguage(named: unknown = "en"): Promise<void> {
  const language = LANGUAGES.find((code) => code === String(named).trim().toLowerCase());
  if (language && language !== t.language) t = await loadTranslator(language);
}
