import { WordieError } from "@wordie/core";
import { describeError } from "@wordie/messages";

/** The result of something that core may refuse, or the reason that it gives. */
export function checked<Value>(make: () => Value): { value?: Value; problem?: string } {
  try {
    return { value: make() };
  } catch (error) {
    if (error instanceof WordieError) return { problem: describeError(error) };
    throw error;
  }
}
