import { type DestinationStream, type Logger, pino } from "pino";

export type Log = Logger;

/** An error's message may quote a word, a name or a token, so only its kind and place are kept. */
function withoutMessage(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const stack = error.stack ?? "";
  const frames = stack.slice(stack.indexOf(error.message) + error.message.length).split("\n");
  return {
    type: error.constructor.name,
    code: "code" in error ? error.code : undefined,
    stack: frames.map((line) => line.trim()).filter((line) => line.startsWith("at ")),
  };
}

/** One JSON object a line. Give each line a fixed message, and only counts and times beside it. */
export function createLog(level: string, destination: DestinationStream): Log {
  return pino(
    {
      level,
      base: { pid: process.pid },
      serializers: { err: withoutMessage, req: () => undefined, res: () => undefined },
      hooks: {
        // Pino, and Fastify through it, would use an error's own message as the line's.
        logMethod([first, message], write) {
          const err = first instanceof Error ? first : (first as { err?: Error } | null)?.err;
          if (!err) return write.call(this, first as object, message);
          write.call(this, { err }, message && message !== err.message ? message : "error");
        },
      },
    },
    destination,
  );
}
