import type { Game } from "@wordie/core";
import { isOwnList } from "@wordie/core/rules";
import { spellDay } from "@wordie/messages";
import { t } from "./translator.ts";

const day = process.env.PAST_ANSWERS_DAY;

/** The past Wordle answers that this build ships, and the day that they are known to reach. */
export const PAST_ANSWERS = day ? { count: Number(process.env.PAST_ANSWERS_COUNT), day } : null;

const shipped = () => PAST_ANSWERS && { ...PAST_ANSWERS, day: spellDay(t, PAST_ANSWERS.day) };

/** What this build of the site deals. */
export function describeLists(): string {
  const past = shipped();
  return past ? t.sitePrint.lists(past) : t.sitePrint.noPast();
}

/** Where this game's secret came from. */
export function describeList({ source, list }: Pick<Game, "source" | "list">): string {
  const { dealt } = t.sitePrint;
  if (source.kind === "daily") return dealt.daily();
  if (source.kind === "challenge" || source.kind === "word") return dealt.chosen();
  if (isOwnList(list)) return dealt.file();
  if (list !== "past") return list === "common" ? dealt.common() : dealt.themed();
  const past = shipped();
  return past ? dealt.past(past) : dealt.earlierPast();
}
