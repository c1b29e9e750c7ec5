import { LIMITS, parseOptions } from "@wordie/core";
import { readPuzzle } from "@wordie/core/coach";
import { describeRules } from "@wordie/core/wording";
import { siteElsewhereText } from "@wordie/messages";
import { attempt } from "../ui/attempt.ts";
import { Icon } from "../ui/icon.tsx";
import { Radios } from "../ui/radios.tsx";
import { Select } from "../ui/select.tsx";
import type { Fields } from "../ui/use-fields.ts";
import styles from "./puzzle-options.module.css";

interface Props {
  fields: Fields;
  onChange(change: Fields): void;
  /** The length, where there are no guesses yet to show it. */
  offerLength?: boolean;
  /** What the typed guesses imply, in place of a single board's usual rules. */
  implied?: { length: number; turns: number | null; boards?: number };
}

function numbersIn({ min, max }: { min: number; max: number }): [string, string][] {
  return Array.from({ length: max - min + 1 }, (_, i) => [String(min + i), String(min + i)]);
}

/** The fields less any that an address got wrong, and what was wrong with those. */
export function soundFields(fields: Fields): { sound: Fields; problem?: string } {
  const { word: _typed, ...options } = fields;
  const faults = Object.entries(options).flatMap(([name, value]) => {
    const { reason } = attempt(() => parseOptions({ [name]: value }));
    return reason ? { name, reason } : [];
  });
  const blanks = Object.fromEntries(faults.map(({ name }) => [name, undefined]));
  const problem = faults.map(({ reason }) => siteElsewhereText.leftOut({ reason })).join(" ");
  return { sound: { ...fields, ...blanks }, problem: problem || undefined };
}

/** The rules of a puzzle played elsewhere, folded away behind a line that states them. */
export function PuzzleOptions({ fields, onChange, offerLength, implied }: Props) {
  const puzzle = readPuzzle("", { ...fields, word: undefined });
  const { length, turns, boards } = { boards: 1, ...(implied ?? puzzle) };
  const rules = describeRules({ ...puzzle, game: "wordie", length, turns, boards, evil: false });
  const mode = puzzle.strict ? "strict" : puzzle.hard ? "hard" : "free";
  return (
    <details className={styles.options}>
      <summary>
        <span>
          <b>{siteElsewhereText.options()}</b> <span>{rules.join(", ")}</span>
        </span>
        <Icon name="down" />
      </summary>
      <div className={styles.fields}>
        {offerLength && (
          <Select
            label={siteElsewhereText.letters()}
            value={String(length)}
            options={numbersIn(LIMITS.length)}
            onChange={(value) => onChange({ length: value })}
          />
        )}
        <Select
          label={siteElsewhereText.turns()}
          value={String(turns ?? 0)}
          options={[...numbersIn(LIMITS.turns), ["0", siteElsewhereText.noLimit()]]}
          onChange={(value) => onChange({ turns: value })}
        />
        <Radios
          label={siteElsewhereText.mode()}
          value={mode}
          options={[
            ["free", siteElsewhereText.modes.free()],
            ["hard", siteElsewhereText.modes.hard()],
            ["strict", siteElsewhereText.modes.strict()],
          ]}
          onChange={(value) =>
            onChange({ hard: String(value === "hard"), strict: String(value === "strict") })
          }
        />
        <Radios
          label={siteElsewhereText.rule()}
          value={puzzle.rule}
          options={[
            ["wordle", siteElsewhereText.rules.wordle()],
            ["durdle", siteElsewhereText.rules.durdle()],
          ]}
          onChange={(rule) => onChange({ rule })}
        />
      </div>
    </details>
  );
}
