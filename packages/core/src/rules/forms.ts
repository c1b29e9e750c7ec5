import { coded, type Value } from "../coded.ts";
import { refuse } from "../error.ts";
import type { Range } from "../limits.ts";
import { quoted } from "../text.ts";

type Setting = boolean | number | string;

/** The values that an option can have, and how one is written. */
export interface Form<Own extends Setting = Setting> {
  type: "switch" | "range" | "choice";
  values: readonly Own[];
}

export const onOff: Form<boolean> = { type: "switch", values: [true, false] };

export function range({ min, max }: Range): Form<number> {
  return { type: "range", values: Array.from({ length: max - min + 1 }, (_, i) => min + i) };
}

export function choice<Own extends number | string>(values: readonly Own[]): Form<Own> {
  return { type: "choice", values };
}

export const ON = /^(|1|true|yes|on)$/i;
const OFF = /^(0|false|no|off)$/i;

/** The value that text gives, or a refusal that calls the option by `name`. */
export function readForm({ type, values }: Form, typed: string, name: Value): Setting {
  const text = quoted(typed);
  if (type === "switch") {
    if (ON.test(typed) || OFF.test(typed)) return ON.test(typed);
    return refuse(coded("notASwitch", { name, text }));
  }
  const wanted = typed.trim().toLowerCase();
  if (type === "range") {
    if (/^\d+$/.test(wanted) && values.includes(Number(wanted))) return Number(wanted);
    const [min, max] = [Number(values[0]), Number(values.at(-1))];
    return refuse(coded("notInRange", { name, min, max, text }));
  }
  const choices = { items: values.map(String), joiner: "or" } as const;
  const chosen = values.find((value) => String(value) === wanted);
  return chosen ?? refuse(coded("notAChoice", { name, choices, text }));
}
