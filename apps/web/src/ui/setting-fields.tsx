import type { Options } from "@wordie/core";
import type { Setting } from "@wordie/play";
import { t } from "../platform/translator.ts";
import { Select } from "./field.tsx";
import { Radios } from "./radios.tsx";
import styles from "./setting-fields.module.css";
import { Switch } from "./switch.tsx";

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
      label={t.siteOptions.difficulty()}
      note={chosen?.note ?? t.siteOptions.anyWord()}
      value={chosen?.name ?? "normal"}
      options={LEVELS.map((level) => [level, t.siteOptions.levels[level]()])}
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
