import { type Edition, loadLanguages } from "./edition.ts";
import { rot13 } from "./packing.ts";

const schedules = {
  wordie: () => import("./schedules/wordie.ts"),
  durdle: () => import("./schedules/durdle.ts"),
  hangman: () => import("./schedules/hangman.ts"),
};

/** A game's daily words, the same in every release. Day 1 is at index 0; the caller wraps round. */
export async function loadSchedule(
  game: keyof typeof schedules,
  { language = "en" }: Edition = {},
): Promise<readonly string[]> {
  const schedule =
    language === "en"
      ? (await schedules[game]()).schedule
      : await (await loadLanguages()).loadPart<string>(language, `schedule-${game}`);
  return rot13(schedule).trim().split(/\s+/);
}
