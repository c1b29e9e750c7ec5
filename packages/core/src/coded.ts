import { type Coded, format, messagesOf, type ValuesFor } from "../generated/coded.js";
import compiled from "../generated/english.js";

export type { Coded, Value } from "../generated/coded.js";

const english = messagesOf(compiled);
type Code = keyof typeof english;

/** One of the catalogue's `core` messages. */
export function coded<Known extends Code>(
  code: Known,
  ...[values]: ValuesFor<(typeof english)[Known]>
): Coded<Known> {
  return { area: "core", code, values: values ?? {} };
}

/** One of core's own messages in English. A translator says it in any language. */
export function inEnglish(message: Coded): string {
  return String(format(message, ({ code }) => english[code as Code] as (values: object) => string));
}
