import { WordieError } from "@wordie/core";

/** The result of something that core may refuse, or the reason that it gives. */
export function attempt<Value>(make: () => Value): { value?: Value; reason?: string } {
  try {
    return { value: make() };
  } catch (error) {
    if (error instanceof WordieError) return { reason: error.message };
    throw error;
  }
}
