import { expect, test } from "vitest";
import { definitionAsClue, loadCommon, loadTheme } from "../src/index.ts";

const THEMES = ["animals", "food", "nature", "body", "home", "clothes", "travel"];

test.each(["easy", ...THEMES, ...THEMES.map((theme) => `${theme}-easy`)])(
  "%s has secrets for a lesson or more, each with a clue that does not give it away",
  async (list) => {
    const [words, secrets] = [await loadTheme(list), new Set(await loadCommon())];
    expect(words.length).toBeGreaterThanOrEqual(15);
    expect(words.filter((word) => !secrets.has(word))).toEqual([]);
    expect(words.filter((word) => /^(?:vodka|morgue|breast|apprise|fibula)$/.test(word))).toEqual(
      [],
    );
    for (const word of words)
      expect((await definitionAsClue(word)).toLowerCase()).not.toContain(word);
  },
);
