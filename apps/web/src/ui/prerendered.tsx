"use client";

/** The messages of the player's language, under their English. Empty for an English player. */
export const TRANSLATIONS = new Map<string, string>();

/** A message that a route chose when the site was built, and so in English. It takes no values. */
export function Prerendered({ text }: { text: string }) {
  return TRANSLATIONS.get(text) ?? text;
}
