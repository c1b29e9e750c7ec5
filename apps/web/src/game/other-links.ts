import { type Day, dailiesOf, type Summary } from "@wordie/core";
import { recordsText, siteGameText } from "@wordie/messages";
import { figuresOf, type PlayerGame } from "@wordie/play";
import { spellDay } from "../site/spell-day.ts";

const text = siteGameText.others;

/** The rest are under Statistics. */
const MOST_UNFINISHED = 5;

export function linksIn(summaries: readonly Summary[], game: PlayerGame, today: Day) {
  const daily = dailiesOf(summaries, game.rules.game, game.rules.language?.code).get(today);
  const unfinished = figuresOf(summaries, game.rules.game, today)
    .unfinished.filter(({ counts }) => counts)
    .slice(0, MOST_UNFINISHED)
    .map(({ id, mode, day, daily }) => {
      const when = spellDay(daily ?? day, { day: "numeric", month: "short" });
      return { id, label: text.resume({ mode: recordsText.mode[mode](), day: when }) };
    });
  const over = daily && daily.status !== "playing";
  return over ? [{ id: daily.id, label: text.today() }, ...unfinished] : unfinished;
}
