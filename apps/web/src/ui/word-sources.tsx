import type { Game } from "@wordie/core";
import { isChosen, isOwnList } from "@wordie/core/rules";
import { spellDay } from "@wordie/messages";
import { sitePrintText } from "@wordie/messages/site";
import { loadPastAnswers } from "../platform/past-answers.ts";
import type { PastAnswers } from "../platform/past-answers-file.ts";
import { t } from "../platform/translator.ts";
import { useLoaded } from "./use-loaded.ts";

function figuresOf({ words, day }: PastAnswers) {
  return { count: words.length, day: day ? spellDay(t, day) : "none" };
}

/** What the site deals. */
export function ListsInUse() {
  const past = useLoaded("past", loadPastAnswers);
  if (past === undefined) return null;
  return past ? sitePrintText(t).lists(figuresOf(past)) : sitePrintText(t).noPast();
}

/** Where this game's secret came from. */
export function DealtFrom({ game: { source, list } }: { game: Pick<Game, "source" | "list"> }) {
  const past = useLoaded(list === "past" && list, loadPastAnswers);
  const { dealt } = sitePrintText(t);
  if (source.kind === "daily") return dealt.daily();
  if (isChosen(source)) return dealt.chosen();
  if (isOwnList(list)) return dealt.file();
  if (list !== "past") return list === "common" ? dealt.common() : dealt.themed();
  if (past === undefined) return null;
  return past ? dealt.past(figuresOf(past)) : dealt.earlierPast();
}
