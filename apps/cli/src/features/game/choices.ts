import { type GameName, type Options, setUp } from "@wordie/core";
import { optionsOfList, unusualOptions } from "@wordie/core/rules";
import { type GameRequest, settingsOf } from "@wordie/play";
import { savedPreferences } from "../../platform/storage/preferences.ts";
import { setLanguage, t } from "../../platform/translator.ts";
import { type Session, today } from "./session.ts";

/** The language that the last menu was opened with. */
let startedWith: string | undefined;

/** A request that a menu can change. It shows the preferences as if they had been chosen. */
export interface Choices {
  game: GameName;
  options: Options;
}

/** Where a menu starts: with the game that was named, or else one like the game in play. */
export async function firstChoices(
  { judge, archive }: Session,
  named?: GameRequest,
): Promise<Choices> {
  const { game, options } = named ?? (await judge.requestLike());
  const liked = archive.store.preferences(game);
  const { rules, length, words, theme = "" } = setUp(game, options, today(), liked);
  const isAsked = !("length" in rules) || (words && (options.length ?? liked.length));
  startedWith = rules.language?.code;
  return {
    game,
    options: {
      ...(isAsked ? { length } : {}),
      ...unusualOptions(rules),
      ...optionsOfList(theme),
      words,
    },
  };
}

/** Deals just what the menu shows. A preference that it turned down stays so in the next game. */
export async function openChoices(
  { controller, archive }: Session,
  { game, options }: Choices,
): Promise<void> {
  const liked = archive.store.preferences(game);
  const shown = settingsOf(t, game, options.daily ? "daily" : "game", options);
  const said = shown.filter(({ name }) => name in liked).map(({ name, value }) => [name, value]);
  // A language is asked for only by changing it: the menu starts from that of a friend's challenge.
  if (options.language !== startedWith)
    await setLanguage(savedPreferences().interface ?? options.language);
  return controller.open({
    game,
    options: { ...options, ...Object.fromEntries(said) },
    preferences: {},
  });
}
