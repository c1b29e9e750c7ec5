import { type Game, nextDailyAt } from "@wordie/core";
import { listsForGame } from "@wordie/core/coach";
import { languageCodeOf } from "@wordie/core/rules";
import { describeCountdown, describeError, nameOfGame } from "@wordie/messages";
import { dailyStanding, figuresOf } from "@wordie/play";
import { define } from "@wordie/words";
import { CommandError } from "../../platform/errors.ts";
import { t } from "../../platform/translator.ts";
import { askReview } from "../../platform/workers.ts";
import { paragraph } from "../../ui/layout.ts";
import type { Palette } from "../../ui/palette.ts";
import { reviewLines } from "../review/report.ts";
import { statisticsLines } from "../stats/report.ts";
import { type Session, today } from "./session.ts";

/** "PERKY: lively", for each secret that has a definition. Only English ones do. */
export async function definitionsOf({ secrets, rules }: Game): Promise<string[]> {
  if (rules.language) return [];
  const meanings = await Promise.all(secrets.map(define));
  return meanings.flatMap((meaning, i) =>
    meaning ? t.terminal.meaning({ word: secrets[i]?.toUpperCase() ?? "", meaning }) : [],
  );
}

/** Whether today's daily is still to be played; else, after a daily, the time to the next. */
export async function dailyNewsOf({ source, rules }: Game, { archive, controller }: Session) {
  const [{ game }, language] = [rules, languageCodeOf(rules)];
  const day = today();
  const { today: status = "playing" } = await dailyStanding(archive, game, day, language);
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
    return (palette, width) => reviewLines(review, palette, width);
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
