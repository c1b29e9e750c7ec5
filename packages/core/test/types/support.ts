/** Checked by `tsc`: a rule that the coach has not declared is an error. */
import type { SupportFor } from "../../src/coach/puzzle/supported-rules.ts";
import type { WordRules } from "../../src/index.ts";

declare const today: SupportFor<WordRules>;

type WithSwitch = WordRules & { invented?: true };
// @ts-expect-error: even an optional switch must be declared.
export const undeclaredSwitch: SupportFor<WithSwitch> = { ...today };
export const declaredSwitch: SupportFor<WithSwitch> = { ...today, invented: "unsupported" };

type Counted = Omit<WordRules, "rule"> & { rule: WordRules["rule"] | "counts" };
// @ts-expect-error: so must each way of scoring.
export const undeclaredRule: SupportFor<Counted> = { ...today };
export const declaredRule: SupportFor<Counted> = {
  ...today,
  rule: { ...today.rule, counts: "unsupported" },
};
