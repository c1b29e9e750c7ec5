import { LANGUAGES } from "@wordie/core/internal";

let spoken = "en";

/** Puts the messages in a language, or leaves them if there is none such: core will say so. */
export async function speak(named: unknown = "en"): Promise<void> {
  const language = LANGUAGES.find((code) => code === String(named).trim().toLowerCase());
  if (!language || language === spoken) return;
  spoken = language;
  await (await import("@wordie/messages/terminal-languages")).translate(language);
}
