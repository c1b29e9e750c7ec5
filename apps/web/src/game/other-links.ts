import { type Day, dailiesOf, type Summary } from "@wordie/core";
import { recordsText, siteGameText } from "@wordie/messages";
import { figuresOf, type Shown } from "@wordie/play";
import { spellDay } from "../site/spell-day.ts";

const text = siteGameText.others;

/** The rest are under Statistics. */
const MOST_UNFINISHED = 5;

export function linksIn(summaries: readonly Summary[], shown: Shown, today: Day) {
  const daily = dailiesOf(summaries, shown.rules.game, shown.rules.language?.code).get(today);
  const unfinished = figuresOf(summaries, shown.rules.game, today)
    .unfinished.filter(({ counts }) => counts)
    .slice(0, MOST_UNFINISHED)
    .map(({ id, mode, day, daily }) => {
      const when = spellDay(daily ?? day, { day: "numeric", month: "short" });
      return { id, label: text.resume({ mode: recordsText.mode[mode](), day: when }) };
    });
  const over = daily && daily.status !== "playing";
  return over ? [{ id: daily.id, label: text.today() }, ...unfinished] : unfinished;
}
