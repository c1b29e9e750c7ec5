import { english, loadTranslator } from "@wordie/messages/site";

/** The player's language, chosen before anything is shown. Read it inside functions, not on loading. */
export let t = english;

export async function setLanguage(language: string): Promise<void> {
  t = await loadTranslator(language);
}
