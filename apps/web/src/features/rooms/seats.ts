import type { SavedSeat, SeatStore } from "@wordie/play/rooms";

const PREFIX = "wordie:seat:";

/** Storage may be blocked. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * The seat that this tab took. It stays with the history entry, so that two tabs each reload into
 * their own, and so that it outlasts a reload where storage is blocked.
 */
export const seatOfTab = (): SavedSeat | undefined => history.state?.seat;

export function setSeatOfTab(seat: SavedSeat | undefined): void {
  history.replaceState({ ...history.state, seat }, "");
}

export const seats: SeatStore = {
  list: () => [
    seatOfTab(),
    ...(attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => attempt(() => JSON.parse(localStorage.getItem(key) ?? ""))),
  ],
  save(seat) {
    setSeatOfTab(seat);
    attempt(() => localStorage.setItem(PREFIX + seat.token, JSON.stringify(seat)));
  },
  forget(token) {
    if (seatOfTab()?.token === token) setSeatOfTab(undefined);
    attempt(() => localStorage.removeItem(PREFIX + token));
  },
};
