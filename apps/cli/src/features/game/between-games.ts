import { type Game, type GameName, nextDailyAt, type Options, setUp } from "@wordie/core";
import { listsForGame } from "@wordie/core/coach";
import { languageCodeOf, optionsOfList, unusualOptions } from "@wordie/core/rules";
import { describeCountdown, describeError, nameOfGame } from "@wordie/messages";
import type { GameRequest } from "@wordie/play/game";
import { settingsOf } from "@wordie/play/settings";
import { dailyProgress, figuresOf } from "@wordie/play/stats";
import { define } from "@wordie/words";
import { CommandError } from "../../platform/errors.ts";
import { type Session, today } from "../../platform/session.ts";
import { savedPreferences } from "../../platform/storage/preferences.ts";
import { setLanguage, t } from "../../platform/translator.ts";
import { askReview } from "../../platform/workers.ts";
import type { Palette } from "../../ui/palette.ts";
import { paragraph } from "../../ui/text.ts";
import { detailLines, summaryLines } from "../review/report.ts";
import { statisticsLines } from "../stats/report.ts";

/** "PERKY: lively", for each secret that has a definition. Only English ones do. */
export async function definitionsOf({ secrets, rules }: Game): Promise<string[]> {
  if (rules.language) return [];
  const meanings = await Promise.all(secrets.map(define));
  return meanings.flatMap((meaning, i) =>
    meaning ? t.terminal.meaning({ word: secrets[i]?.toUpperCase() ?? "", meaning }) : [],
  );
}

/** Whether today's daily is still to be played; else, after a daily, the time to the next. */
export async function dailyStatusOf({ source, rules }: Game, { archive, controller }: Session) {
  const [{ game }, language] = [rules, languageCodeOf(rules)];
  const day = today();
  const { today: status = "playing" } = await dailyProgress(archive, game, day, language);
  const isReady = () => status === "playing" || today() !== day;
  function line(): string | undefined {
    const [title, now] = [nameOfGame(t, game), new Date()];
    if (isReady()) return t.terminal.dailyReady({ title });
    const time = describeCountdown(nextDailyAt(now).getTime() - now.getTime());
    return source.kind === "daily" ? t.terminal.nextDaily({ title, time }) : undefined;
  }
  return {
    isReady,
    line,
    open: () => controller.open({ game, options: { daily: true, language } }),
  };
}

type Lines = (palette: Palette, width: number) => string[];

/** The review, or why the coach could give none. */
export async function reviewLinesOf(
  game: Game,
  { shelf }: Session,
  signal: AbortSignal,
): Promise<Lines> {
  try {
    const review = await askReview(game, await listsForGame(game, shelf), signal);
    return (palette, width) => [
      ...summaryLines(review, palette, width),
      ...detailLines(review, palette, width),
    ];
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    return (_, width) => paragraph(describeError(t, error), width);
  }
}

export async function statisticsLinesOf(
  { rules: { game, language } }: Game,
  { archive }: Session,
): Promise<Lines> {
  const figures = figuresOf(
    t,
    (await archive.catalog()).summaries,
    game,
    today(),
    undefined,
    language?.code,
  );
  return (palette, width) => statisticsLines(figures, game, palette, width);
}

/** The language that the last menu was opened with. */
let startedWith: string | undefined;

/** A request that a menu can change. It shows the preferences as if they had been chosen. */
export interface MenuChoices {
  game: GameName;
  options: Options;
}

/** Where a menu starts: with the game that was named, or else one like the game in play. */
export async function firstChoices(
  { judge, archive }: Session,
  named?: GameRequest,
): Promise<MenuChoices> {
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
  { game, options }: MenuChoices,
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
