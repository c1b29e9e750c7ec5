import { parseOptions } from "@wordie/core";
import { readPuzzle } from "@wordie/core/coach";
import { describeRules, siteElsewhereText } from "@wordie/messages";
import { checked, optionsFor, type Setting, settingsOf } from "@wordie/play";
import { Icon } from "../ui/icon.tsx";
import { type Fields, useFields } from "../ui/use-fields.ts";
import styles from "./puzzle-options.module.css";
import { SettingFields } from "./setting-fields.tsx";

interface PuzzleOptionsProps {
  fields: Fields;
  onChange(change: Fields): void;
  /** The length, where there are no guesses yet to show it. */
  offerLength?: boolean;
  /** What the typed guesses imply, in place of a single board's usual rules. */
  implied?: { length: number; turns: number | null; boards?: number };
}

/** A form about a puzzle played elsewhere, which starts from the options in the address. */
export function usePuzzleFields() {
  return useFields(optionsFor("wordie", "elsewhere"));
}

/** The fields less any that an address got wrong, and what was wrong with those. */
export function soundFields(fields: Fields): { sound: Fields; problem?: string } {
  const { word: _typed, ...options } = fields;
  const faults = Object.entries(options).flatMap(([name, value]) => {
    const { problem: reason } = checked(() => parseOptions({ [name]: value }));
    return reason ? { name, reason } : [];
  });
  const blanks = Object.fromEntries(faults.map(({ name }) => [name, undefined]));
  const problem = faults.map(siteElsewhereText.leftOut).join(" ");
  return { sound: { ...fields, ...blanks }, problem: problem || undefined };
}

/** Someone who played elsewhere knows a rule by the game that has it. */
function byGame(setting: Setting): Setting {
  if (setting.name !== "rule") return setting;
  const named = ({ value }: { value: Setting["value"] }) => ({
    value,
    label: siteElsewhereText.ruleName({ rule: String(value) }),
  });
  return { ...setting, choices: setting.choices.map(named) };
}

/** The rules of a puzzle played elsewhere, folded away behind a line that states them. */
export function PuzzleOptions({ fields, onChange, offerLength, implied }: PuzzleOptionsProps) {
  const puzzle = readPuzzle("", { ...fields, word: undefined });
  const { length, turns, boards } = { boards: 1, ...(implied ?? puzzle) };
  const rules = { ...puzzle, game: "wordie", length, turns, boards, evil: false } as const;
  const settings = settingsOf(rules.game, "elsewhere", { ...rules, turns: turns ?? 0 });
  return (
    <details className={styles.options}>
      <summary>
        <span>
          <b>{siteElsewhereText.options()}</b> <span>{describeRules(rules).join(", ")}</span>
        </span>
        <Icon name="down" />
      </summary>
      <div className={styles.fields}>
        <SettingFields
          settings={settings.filter(({ name }) => offerLength || name !== "length").map(byGame)}
          onChange={(some) =>
            onChange(
              Object.fromEntries(
                Object.entries(some).map(([name, value]) => [name, String(value)]),
              ),
            )
          }
        />
      </div>
    </details>
  );
}
