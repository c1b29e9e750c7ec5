import { contestsText } from "@wordie/messages";
import type { Race } from "./race.ts";

const text = contestsText.race;

/** The rival's latest colours, for a player who cannot see them. */
export function speakRace({ name, strides, line, isDone, finish }: Race, turn: number): string {
  const marks = strides[turn - 1]?.marks.join("");
  if (finish || !marks) return line;
  const count = (mark: string) => marks.split(mark).length - 1;
  const row =
    marks.length === 1
      ? text.letter({ name, hit: marks === "G" })
      : text.row({ name, placed: count("G"), elsewhere: count("Y") });
  return isDone ? `${row} ${line}` : row;
}
