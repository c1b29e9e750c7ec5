import { quoted } from "@wordie/core";
import { wrongUsage } from "../../platform/errors.ts";
import { t } from "../../platform/translator.ts";

const MOST = { threads: 256, top: 100_000 };

export function countOf(flag: keyof typeof MOST, typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  const [count, most] = [Number(typed), MOST[flag]];
  if (/^\d+$/.test(typed.trim()) && count >= 1 && count <= most) return count;
  throw wrongUsage(t.terminalOpeners.errors.count({ flag, most, text: quoted(typed) }));
}
