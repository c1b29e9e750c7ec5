import { LAYOUTS, type Layout } from "@wordie/core/rules";
import { stored } from "../../platform/storage/stored.ts";

export interface Appearance {
  theme: "system" | "light" | "dark";
  /** Orange and blue for green and yellow, and stronger lines. */
  highContrast: boolean;
  /** Balloons in place of Hangman's gallows. */
  gentle?: boolean;
  /** The keys on screen. Without it they follow the game's language. */
  layout?: Layout;
}

export const appearance = stored<Appearance>(
  "wordie:appearance",
  ({ theme, highContrast, gentle, layout }) => ({
    theme: theme === "light" || theme === "dark" ? theme : "system",
    highContrast: highContrast === true,
    ...(gentle === true && { gentle }),
    layout: LAYOUTS.find((name) => name === layout),
  }),
);

/** Sets the attributes that tokens.css reads, and tints the browser's own bars to match. */
export function applyAppearance(): void {
  const { theme, highContrast, gentle } = appearance.get();
  Object.assign(document.documentElement.dataset, { theme, highContrast, gentle });
  const paper = getComputedStyle(document.documentElement).backgroundColor;
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    meta.setAttribute("content", paper);
  }
}
