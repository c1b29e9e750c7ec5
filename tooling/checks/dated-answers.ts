import { readFileSync } from "node:fs";

/** The Times' answers, oldest first. */
export function readDatedAnswers(file: string): { day: string; word: string }[] {
  const lines = readFileSync(file, "utf8").matchAll(/^(\d{4}-\d\d-\d\d)\t([a-z]{5})\r?$/gm);
  const days = Array.from(lines, ([, day = "", word = ""]) => ({ day, word }));
  if (days.length === 0) throw new Error(`${file} has no line of a day, a tab and an answer.`);
  return days.sort((a, b) => a.day.localeCompare(b.day));
}
