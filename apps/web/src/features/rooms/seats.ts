import type { SeatStore } from "@wordie/play/rooms";

const PREFIX = "wordie:seat:";

/** Where storage is blocked, a seat lasts as long as its page. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const seats: SeatStore = {
  list: () =>
    (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => attempt(() => JSON.parse(localStorage.getItem(key) ?? ""))),
  save: (seat) => attempt(() => localStorage.setItem(PREFIX + seat.token, JSON.stringify(seat))),
  forget: (token) => attempt(() => localStorage.removeItem(PREFIX + token)),
};
