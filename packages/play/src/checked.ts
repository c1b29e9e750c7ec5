import { WordieError } from "@wordie/core";
import { describeError, english, type Translator } from "@wordie/messages";

/** The result of something that core may refuse, or the reason that it gives. */
export function checked<Value>(
  t: Translator,
  make: () => Value,
): { value?: Value; problem?: string } {
  try {
    return { value: make() };
  } catch (error) {
    if (error instanceof WordieError) return { problem: describeError(t, error) };
    throw error;
  }
}

/** The result alone, for a caller with no use for the reason. */
export const unlessRefused = <Value>(make: () => Value) => checked(english, make).value;
