import { LANGUAGES } from "@wordie/core/rules";
import { stored } from "./storage/stored.ts";

const known = (found: unknown) => LANGUAGES.find((code) => code === found);

/** The language of the words, for every game. The interface follows it, unless it has its own. */
export const languages = stored("wordie:language", (found) => ({
  language: known(found.language),
  interface: known(found.interface),
}));

/** The language that the address names, else the preferred one. */
export function languageHere(): string | undefined {
  return known(new URLSearchParams(location.search).get("language")) ?? languages.get().language;
}
