export const STATUS = { failed: 1, usage: 2, interrupted: 130 } as const;

/** A failure that is no bug. The message names the cause and the way out. */
export class Failure extends Error {
  override readonly name = "Failure";
  readonly code: string;
  readonly status: number;

  constructor(code: string, message: string, status: number = STATUS.failed) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

export function wrongUsage(message: string): Failure {
  return new Failure("usage", message, STATUS.usage);
}
