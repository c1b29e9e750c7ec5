/** What a room allows. The server adds its own limits on rates and on the number of rooms. */
export const ROOM_LIMITS = {
  /** A presenter and the coach are not counted. */
  players: 100,
  /** Everyone who ever entered, so that coming and going cannot grow a room for ever. */
  seats: 1000,
  nameLength: 20,
  rounds: { min: 1, max: 50 },
  seconds: { min: 1, max: 3600 },
  /** In one game, where its rules set no limit. */
  guesses: 100,
  /** Of a host's own list. A device sends a random sample of a longer one. */
  entries: 2000,
  /** The request that opens a room, which may hold such a list. */
  openBytes: 256 * 1024,
  /** Any other request. */
  requestBytes: 2048,
} as const;

/** In milliseconds. */
export const ROOM_TIMES = {
  /** How long those who have finished wait for anyone else to guess. */
  idle: 90_000,
  /** From a turn's first proposal to the counting of its votes. */
  vote: 15_000,
  /** Between the coach's guesses, so that it can be watched and beaten to the finish. */
  coachWord: 15_000,
  coachLetter: 4000,
  /** How long a round that is otherwise over waits for the coach's worker. */
  coachWait: 20_000,
} as const;
