import type { Game } from "@wordie/core";
import { sitePrintText } from "@wordie/messages";
import { PAST_ANSWERS } from "../store/shelf.ts";
import { spellDay } from "./spell-day.ts";

const shipped = () => PAST_ANSWERS && { ...PAST_ANSWERS, day: spellDay(PAST_ANSWERS.day) };

/** What this build of the site deals. */
export function describeLists(): string {
  const past = shipped();
  return past ? sitePrintText.lists(past) : sitePrintText.noPast();
}

/** Where this game's secret came from. */
export function describeList({ source, list }: Pick<Game, "source" | "list">): string {
  const { dealt } = sitePrintText;
  if (source.kind === "daily") return dealt.daily();
  if (source.kind === "challenge" || source.kind === "word") return dealt.chosen();
  if (list !== "past") return list === "common" ? dealt.common() : dealt.file();
  const past = shipped();
  return past ? dealt.past(past) : dealt.earlierPast();
}
