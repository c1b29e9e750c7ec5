/** What a player brought cannot be used. The message names the cause and the way out. */
export class ReadingError extends Error {
  override readonly name = "ReadingError";

  constructor(
    readonly code:
      | "bad-row"
      | "too-large"
      | "several-games"
      | "bad-picture"
      | "no-board"
      | "bad-history",
    message: string,
  ) {
    super(message);
  }
}
