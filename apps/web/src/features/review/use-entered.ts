import { checked, typedSubject } from "@wordie/play";
import { doubtsOf, type Entered, reviewStep, typoIn } from "@wordie/play/game-reader";
import { useMemo } from "react";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import type { Fields } from "../../ui/use-fields.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

/** The guesses say how long the words are, and the answers how many boards there were. */
export function optionsOf({ length: _length, boards: _boards, ...fields }: Fields, word = "") {
  const secrets = word.split(/[\s,;]+/).filter(Boolean);
  // Wordle's odds are the usual ones wherever they can apply.
  const odds = fields.odds === "even" ? "even" : undefined;
  return { ...fields, odds, word: secrets.join() || undefined };
}

function stepOf({ parsed, word }: Entered, fields: Fields) {
  const options = optionsOf(fields, word);
  const step = reviewStep(t, parsed, options);
  if (step.need) return { need: step };
  return { implied: step.fields, subject: typedSubject({ ...options, ...step.fields }, platform) };
}

/** The game in the form's fields: its review, or what stands in the way of one. */
export function useEntered(fields: Fields) {
  const { entered: json } = fields;
  const entered = useMemo(() => (json ? (JSON.parse(json) as Entered) : undefined), [json]);
  const { value: step, problem } = useMemo(
    () => checked(t, () => entered && stepOf(entered, fields)),
    [entered, fields],
  );
  const spelling = useLoaded(json, async () => {
    const { parsed, word } = entered as Entered;
    // If the words did not load, the review says so.
    const typo = await typoIn(t, parsed, optionsOf(fields, word), platform.shelf).catch(
      () => undefined,
    );
    return { json, typo };
  });
  const isChecked = spelling?.json === json;
  const typo = isChecked ? spelling?.typo : undefined;
  const isSure = entered && isChecked && !typo && doubtsOf(entered.parsed).length === 0;
  const { need, implied, subject } = (isSure && step) || {};
  return { entered, typo, need, implied, subject, problem: isSure ? problem : undefined };
}
