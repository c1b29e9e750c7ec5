import { type GameName, LIMITS, type Options } from "@wordie/core";
import { preferences } from "../settings/preferences.ts";
import { useStored } from "../settings/stored.ts";
import { Field } from "../ui/field.tsx";
import { Radios } from "../ui/radios.tsx";
import { upTo } from "../ui/up-to.ts";

export interface OptionProps {
  options: Options;
  change(some: Options): void;
}

/** A game's saved preferences. Setting one to undefined forgets it. */
export function useOptions(name: GameName): OptionProps {
  const store = preferences[name];
  return { options: useStored(store), change: (some) => store.set({ ...store.get(), ...some }) };
}

interface NumberProps extends OptionProps {
  name: "length" | "turns" | "guesses";
  label: string;
  /** What to call the game's own default. */
  usual: string;
}

export function NumberField({ name, label, usual, options, change }: NumberProps) {
  const { min, max } = LIMITS[name];
  return (
    <Field label={label}>
      {(control) => (
        <select
          {...control}
          value={options[name] ?? ""}
          onChange={({ target }) => change({ [name]: target.value ? +target.value : undefined })}
        >
          <option value="">{usual}</option>
          {name === "turns" && <option value={0}>No limit</option>}
          {upTo(max - min + 1).map((i) => (
            <option key={i} value={min + i}>
              {min + i}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

const LEVELS = [
  ["normal", "Normal"],
  ["hard", "Hard"],
  ["strict", "Strict"],
] as const;

const MEANINGS = {
  normal: "Any word may be played.",
  hard: "Every letter found must be used again.",
  strict: "Every guess must fit all the marks so far.",
};

export function Difficulty({ options, change }: OptionProps) {
  const level = options.strict ? "strict" : options.hard ? "hard" : "normal";
  return (
    <Radios
      label="Difficulty"
      note={MEANINGS[level]}
      value={level}
      options={LEVELS}
      onChange={(next) =>
        change({ hard: next === "hard" || undefined, strict: next === "strict" || undefined })
      }
    />
  );
}
