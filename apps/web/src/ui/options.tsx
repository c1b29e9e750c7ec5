import { type Options, parseOptions } from "@wordie/core";
import { oddsFor, readPuzzle } from "@wordie/core/coach";
import { describeRules } from "@wordie/messages";
import { siteOptionsText, siteResultsText } from "@wordie/messages/site";
import { checked } from "@wordie/play";
import { optionsFor, type Setting, settingsOf } from "@wordie/play/settings";
import type { ReactNode } from "react";
import { languages } from "../platform/storage/preferences.ts";
import { t } from "../platform/translator.ts";
import { Radios, Select, Switch } from "./field.tsx";
import { Icon } from "./icon.tsx";
import styles from "./options.module.css";
import { type Fields, useFields } from "./page-state.ts";

interface SettingFieldsProps {
  settings: readonly Setting[];
  onChange(some: Options): void;
}

/** More do not fit across a phone. */
const MOST_RADIOS = 4;

/** Each asks more than the last, so they are drawn as one choice. */
const LEVELS = ["normal", "hard", "strict"] as const;
const isLevel = ({ name }: Setting) => name === "hard" || name === "strict";

function Difficulty({ settings, onChange }: SettingFieldsProps) {
  const chosen = settings.findLast(({ value }) => value);
  return (
    <Radios<string>
      label={siteOptionsText(t).difficulty()}
      note={chosen?.note ?? siteOptionsText(t).anyWord()}
      value={chosen?.name ?? "normal"}
      options={LEVELS.map((level) => [level, siteOptionsText(t).levels[level]()])}
      onChange={(level) => onChange({ hard: level === "hard", strict: level === "strict" })}
    />
  );
}

/** A control for each line of a menu of options, chosen by its type. */
export function SettingFields({ settings, onChange }: SettingFieldsProps) {
  const levels = settings.filter(isLevel);
  const ofType = (type: Setting["type"]) =>
    settings
      .filter((setting) => setting.type === type && !isLevel(setting))
      .map(({ name, label, note, value, choices }) => ({
        name,
        control: { label, note, onChange: (next: Setting["value"]) => onChange({ [name]: next }) },
        choice: { value, options: choices.map((choice) => [choice.value, choice.label] as const) },
      }));
  return (
    <>
      <div className={styles.ranges}>
        {ofType("range").map(({ name, control, choice }) => (
          <Select key={name} {...control} {...choice} />
        ))}
      </div>
      {ofType("choice").map(({ name, control, choice }) => {
        const Control = choice.options.length > MOST_RADIOS ? Select : Radios;
        return <Control key={name} {...control} {...choice} />;
      })}
      {levels.length > 0 && <Difficulty settings={levels} onChange={onChange} />}
      {ofType("switch").map(({ name, control, choice }) => (
        <Switch key={name} {...control} checked={!!choice.value} />
      ))}
    </>
  );
}

interface FoldedFieldsProps {
  title: string;
  summary?: string;
  /** Whether it starts unfolded. */
  open?: boolean;
  /** For fields at the foot of a dialog, which would unfold out of sight. */
  scrollsIntoView?: boolean;
  children: ReactNode;
}

/** Fields that wait behind a line which states what they are set to. */
export function FoldedFields(props: FoldedFieldsProps) {
  return (
    <details
      className={styles.options}
      open={props.open}
      onToggle={({ currentTarget }) => {
        if (props.scrollsIntoView && currentTarget.open && !props.open)
          currentTarget.scrollIntoView();
      }}
    >
      <summary>
        <span>
          <b>{props.title}</b> <span>{props.summary}</span>
        </span>
        <Icon name="down" />
      </summary>
      <div className={styles.fields}>{props.children}</div>
    </details>
  );
}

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
  const problem = faults.map(siteResultsText(t).leftOut).join(" ");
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
    label: siteResultsText(t).ruleName({ rule: String(value) }),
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
    <FoldedFields title={siteResultsText(t).options()} summary={describeRules(t, rules).join(", ")}>
      <SettingFields
        settings={settings.map(byGame)}
        onChange={(some) =>
          onChange(
            Object.fromEntries(Object.entries(some).map(([name, value]) => [name, String(value)])),
          )
        }
      />
      {oddsFor(rules, boards) === "wordle" && (
        <Radios
          label={siteResultsText(t).odds.label()}
          note={siteResultsText(t).odds.note()}
          value={oddsIn(fields, rules, boards)}
          options={[
            ["wordle", siteResultsText(t).odds.wordle()],
            ["even", siteResultsText(t).odds.even()],
          ]}
          onChange={(odds) => onChange({ odds })}
        />
      )}
      {children}
    </FoldedFields>
  );
}
