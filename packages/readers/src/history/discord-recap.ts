/** The message in which Discord's Wordle app lists a group's scores of the day before. */
import { addDays } from "@wordie/core";
import { puzzleOfDay } from "@wordie/core/league";
import { type Message, type Post, tidyName } from "./messages.ts";

const TURNS = 6;
/** "👑 3/6: @Ann Lee @Bob". */
const SCORE = /^[^\n@>]{0,12}?([1-6X])\/6\**:\** *(@.*)$/gim;

export const isRecap = (text: string) => /Here are yesterday['’]?s results/.test(text);

/** Nothing if it has no date, or if a member and not the app posted it. */
export function postsOfRecap({ name, text, day }: Message): Post[] {
  if (!day || !/^wordle/i.test(name ?? "")) return [];
  const number = puzzleOfDay("wordle", addDays(day, -1));
  if (number < 0) return [];
  return [...text.matchAll(SCORE)].flatMap(([, score, mentions = ""]) => {
    const [won, turns] = [Number(score) > 0, Number(score) || TURNS];
    return mentions
      .split(/(?:^| )@/)
      .flatMap((mention) => tidyName(mention.replace(/\\(?=\W|_)/g, "")) ?? [])
      .map((name): Post => ({ game: "wordle", name, number, won, turns, hard: false }));
  });
}
