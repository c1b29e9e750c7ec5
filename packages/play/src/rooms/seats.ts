/** The seats that a device has taken, so that it can take them again. */
import { isSameName } from "@wordie/core/rooms";

export interface SavedSeat {
  /** The secret that proves it. It is fit for a file's name. */
  token: string;
  /** The addresses of the room's server. The token is sent to no other. */
  servers: string[];
  code: string;
  name: string;
  /** When it was last taken, in milliseconds. */
  at: number;
}

/** One entry for each token, since several windows may write at once. No call may throw. */
export interface SeatStore {
  /** What was saved, parsed and unchecked. */
  list(): unknown[];
  save(seat: SavedSeat): void;
  forget(token: string): void;
}

/** A room is deleted after an idle day, but one that is used daily may last. */
const KEPT_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;

function isSeat(value: unknown): value is SavedSeat {
  const { token, servers, code, name, at } = Object(value);
  const isText = [token, code, name].every((field) => typeof field === "string");
  return isText && /^[\w-]+$/.test(token) && Array.isArray(servers) && typeof at === "number";
}

/** The latest first. Old ones are forgotten on the way. */
export function savedSeats(store: SeatStore, now: Date): SavedSeat[] {
  const isOld = ({ at }: SavedSeat) => now.getTime() - at > KEPT_MILLISECONDS;
  const seats = store.list().filter(isSeat);
  for (const { token } of seats.filter(isOld)) store.forget(token);
  return seats.filter((seat) => !isOld(seat)).sort((one, other) => other.at - one.at);
}

export interface Invitation {
  server: string;
  code: string;
  /** Without one, only a seat that this device has is taken: its latest in that room. */
  name?: string | undefined;
}

export function seatFor({ server, code, name }: Invitation, store: SeatStore, now: Date) {
  return savedSeats(store, now).find(
    (seat) =>
      seat.code === code &&
      seat.servers.includes(server) &&
      (name === undefined || isSameName(seat.name, name)),
  );
}

/** In hexadecimal. A page on plain HTTP has `getRandomValues`, though not `randomUUID`. */
export function randomId(bytes: number): string {
  const drawn = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(drawn, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
