import type { GameName, Options } from "@wordie/core";
import {
  choose,
  chosenFor,
  type Purpose,
  type Setting,
  settingsOf,
  withFittingLimit,
} from "@wordie/play";
import { useState } from "react";
import { preferences } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";

/**
 * A menu that starts from a game's preferences. Only what the player changes is remembered, so a
 * limit that the menu drops for several boards is still there for the daily.
 */
export function useMenu(name: GameName, purpose: Purpose, words?: string) {
  const liked = preferences[name];
  const [chosen, setChosen] = useState(() =>
    withFittingLimit(name, chosenFor(name, purpose, liked.get())),
  );
  function onChange(some: Options) {
    const names = Object.keys(some) as Setting["name"][];
    const next = names.reduce((options, one) => choose(name, options, one, some[one]), {
      ...chosen,
      words,
    } as Options);
    setChosen(chosenFor(name, purpose, next));
    liked.set({ ...liked.get(), ...Object.fromEntries(names.map((one) => [one, next[one]])) });
  }
  // The language is chosen for the whole site, in its own menu.
  const settings = settingsOf(t, name, purpose, { ...chosen, words }).filter(
    ({ name }) => name !== "language",
  );
  return { chosen, fields: { settings, onChange } };
}
