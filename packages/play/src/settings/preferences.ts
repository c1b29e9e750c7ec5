import { type Options, parseOptions, WordieError } from "@wordie/core";
import { PREFERRED_OPTIONS } from "@wordie/core/deal";

/** The options that can be remembered, out of whatever was stored. One that is bad costs no other. */
export function soundPreferences(stored: unknown): Options {
  const found: Record<string, unknown> = Object(stored);
  const options: Options = {};
  for (const name of PREFERRED_OPTIONS) {
    try {
      Object.assign(options, parseOptions({ [name]: found[name] }));
    } catch (error) {
      if (!(error instanceof WordieError)) throw error;
    }
  }
  return options;
}
