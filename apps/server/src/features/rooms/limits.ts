const [MINUTE, DAY] = [60, 86_400];

/** Beside core's limits on one room. A whole school may share an address, so those are generous. */
export const LIMITS = {
  /** From one seat, or from a connection that has none. */
  requests: { uses: 600, seconds: MINUTE },
  /** From one address. Past it, those who already have a seat still get back in. */
  wrongCodes: { uses: 1000, seconds: 10 * MINUTE },
  /** From one address. */
  openings: { uses: 1000, seconds: DAY },
  /** From one address, at once. */
  connections: 2000,
  /** In the whole database. */
  rooms: 20_000,
  /** Of one room's log, which is twice what a hundred players write in fifty rounds of Hangman. */
  logBytes: 32 * 1024 * 1024,
  /** A longer message is not read, and its connection is closed. */
  messageBytes: 1024 * 1024,
  /** In milliseconds, after which a room with no events is deleted. */
  idle: DAY * 1000,
} as const;
