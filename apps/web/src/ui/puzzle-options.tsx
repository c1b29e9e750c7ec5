import { parseOptions } from "@wordie/core";
import { oddsFor, readPuzzle } from "@wordie/core/coach";
import { describeRules } from "@wordie/messages";
import { checked, optionsFor, type Setting, settingsOf } from "@wordie/play";
import type { ReactNode } from "react";
import { languages } from "../platform/language.ts";
import { t } from "../platform/translator.ts";
import { Icon } from "./icon.tsx";
import styles from "./puzzle-options.module.css";
import { Radios } from "./radios.tsx";
import { SettingFields } from "./setting-fields.tsx";
import { type Fields, useFields } from "./use-fields.ts";

interface PuzzleOptionsProps {
  fields: Fields;
  onChange(change: Fields): void;
  /** The length and the boards, where there are no guesses yet to show them. */
  offerShape?: boolean;
  /** Leaves the boards out of the shape. */
  oneBoard?: boolean;
  /** More controls, after the rules. */
  children?: ReactNode;
  /** What the typed guesses imply, in place of a single board's usual rules. */
  implied?: { length: number; turns: number | null; boards?: number };
}

const WORDLE = { rule: "wordle", length: 5 } as const;

/** A form about a puzzle played elsewhere, which starts from the options in the address. */
export function usePuzzleFields() {
  const names = [...optionsFor("wordie", "elsewhere"), "boards", "odds"];
  return useFields(names, () => ({ language: languages.get().language }));
}

/** The fields less any that an address got wrong, and what was wrong with those. */
export function soundFields(fields: Fields): { sound: Fields; problem?: string } {
  const { word: _typed, ...options } = fields;
  const faults = Object.entries(options).flatMap(([name, value]) => {
    const { problem: reason } = checked(t, () =>
      name === "odds" ? oddsFor(WORDLE, 1, value) : parseOptions({ [name]: value }),
    );
    return reason ? { name, reason } : [];
  });
  const blanks = Object.fromEntries(faults.map(({ name }) => [name, undefined]));
  const problem = faults.map(t.siteResults.leftOut).join(" ");
  return { sound: { ...fields, ...blanks }, problem: problem || undefined };
}

/** The odds that were chosen, where the puzzle offers a choice. */
export function oddsIn({ odds }: Fields, puzzle: Parameters<typeof oddsFor>[0], boards: number) {
  return oddsFor(puzzle, boards) === "wordle" ? oddsFor(puzzle, boards, odds) : "even";
}

/** Someone who played elsewhere knows a rule by the game that has it. */
function byGame(setting: Setting): Setting {
  if (setting.name !== "rule") return setting;
  const named = ({ value }: { value: Setting["value"] }) => ({
    value,
    label: t.siteResults.ruleName({ rule: String(value) }),
  });
  return { ...setting, choices: setting.choices.map(named) };
}

/** The rules of a puzzle played elsewhere, folded away behind a line that states them. */
export function PuzzleOptions(props: PuzzleOptionsProps) {
  const { fields, onChange, offerShape, oneBoard, implied, children } = props;
  const puzzle = readPuzzle("", { ...fields, word: undefined });
  const { length, turns, boards } = { boards: 1, ...(implied ?? puzzle) };
  const rules = { ...puzzle, game: "wordie", length, turns, boards, evil: false } as const;
  const chosen = { ...rules, turns: turns ?? 0, language: puzzle.language?.code };
  const settings = [
    ...settingsOf(t, rules.game, "elsewhere", chosen),
    ...settingsOf(t, rules.game, "game", chosen).filter(
      ({ name }) => name === "boards" && !oneBoard,
    ),
  ].filter(({ name }) => offerShape || (name !== "length" && name !== "boards"));
  return (
    <details className={styles.options}>
      <summary>
        <span>
          <b>{t.siteResults.options()}</b> <span>{describeRules(t, rules).join(", ")}</span>
        </span>
        <Icon name="down" />
      </summary>
      <div className={styles.fields}>
        <SettingFields
          settings={settings.map(byGame)}
          onChange={(some) =>
            onChange(
              Object.fromEntries(
                Object.entries(some).map(([name, value]) => [name, String(value)]),
              ),
            )
          }
        />
        {oddsFor(rules, boards) === "wordle" && (
          <Radios
            label={t.siteResults.odds.label()}
            note={t.siteResults.odds.note()}
            value={oddsIn(fields, rules, boards)}
            options={[
              ["wordle", t.siteResults.odds.wordle()],
              ["even", t.siteResults.odds.even()],
            ]}
            onChange={(odds) => onChange({ odds })}
          />
        )}
        {children}
      </div>
    </details>
  );
}
