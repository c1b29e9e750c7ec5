/** The names that a game stores for the list that it was dealt from. */
import type { Options } from "./options.ts";

export const THEMES = ["animals", "food", "nature", "body", "home", "clothes", "travel"] as const;

const EASY = "easy";

export const isOwnList = (list: string) => list.startsWith("file-");

/** Such as `easy`, `animals` or `animals-easy`. Nothing for the usual words. */
export function themedList({ theme, easy }: Options): string | undefined {
  return [theme !== "any" && theme, easy && EASY].filter(Boolean).join("-") || undefined;
}

/** The options that deal from this list again. */
export function optionsOfList(list: string): Pick<Options, "words" | "theme" | "easy"> {
  if (isOwnList(list)) return { words: list };
  const parts = list.split("-");
  const theme = THEMES.find((name) => name === parts[0]);
  return { ...(theme && { theme }), ...(parts.includes(EASY) && { easy: true }) };
}
