import { rot13 } from "./packing.ts";

const schedules = {
  wordie: () => import("./schedules/wordie.ts"),
  durdle: () => import("./schedules/durdle.ts"),
  hangman: () => import("./schedules/hangman.ts"),
};

/** A game's daily words, the same in every release. Day 1 is at index 0; the caller wraps round. */
export async function loadSchedule(game: keyof typeof schedules): Promise<readonly string[]> {
  const { schedule } = await schedules[game]();
  return rot13(schedule).trim().split(/\s+/);
}
