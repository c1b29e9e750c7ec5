import { LIMITS, type Options, type Rules, setUp } from "@wordie/core";
import { useState } from "react";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/button.tsx";
import { useToday } from "../ui/clock.tsx";
import { Field } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import { Radios } from "../ui/radios.tsx";
import { Switch } from "../ui/switch.tsx";
import styles from "./modes.module.css";
import { Difficulty, NumberField, type OptionProps, useOptions } from "./option-fields.tsx";
import type { TabProps } from "./tab-props.ts";
import { WordFile } from "./word-file.tsx";

const BOARDS = LIMITS.boards.map((count) => [count, String(count)] as const);
const RULES = [
  ["wordle", "Count repeats"],
  ["durdle", "Each letter alone"],
] as const;

/** `usual` is what the game has where nothing is chosen. */
function Shape({ usual, ...props }: OptionProps & { usual: Rules }) {
  const { options, change } = props;
  if (usual.game === "hangman") {
    return (
      <>
        <div className={styles.pair}>
          <NumberField name="length" label="Letters" usual="Any" {...props} />
          <NumberField
            name="guesses"
            label="Wrong guesses"
            usual={`Usual (${usual.guesses})`}
            {...props}
          />
        </div>
        <Switch
          label="Free hints"
          note="Each miss also rules out another letter"
          checked={options.hints ?? usual.hints}
          onChange={(hints) => change({ hints })}
        />
      </>
    );
  }
  return (
    <>
      <div className={styles.pair}>
        <NumberField name="length" label="Letters" usual={`Usual (${usual.length})`} {...props} />
        <NumberField
          name="turns"
          label="Turns"
          usual={`Usual (${usual.turns ?? "∞"})`}
          {...props}
        />
      </div>
      <Radios<number>
        label="Boards"
        value={options.boards ?? 1}
        options={BOARDS}
        onChange={(boards) => change({ boards })}
      />
      <Difficulty {...props} />
      <Radios
        label="Marking"
        value={options.rule ?? usual.rule}
        options={RULES}
        onChange={(rule) => change({ rule })}
      />
    </>
  );
}

export function RandomGame({ name, onStart }: TabProps) {
  const props = useOptions(name);
  const { options, change } = props;
  const today = useToday();
  const [seed, setSeed] = useState("");
  const asked: Options = { ...options, seed: seed || undefined };
  const { reason } = attempt(() => setUp(name, asked, today));
  const usual = setUp(name, {}, today, { boards: options.boards, evil: options.evil }).rules;
  return (
    <form
      className={styles.panel}
      onSubmit={(event) => {
        event.preventDefault();
        if (!reason) onStart(asked, {});
      }}
    >
      <Shape usual={usual} {...props} />
      <Switch
        label="Evil host"
        note="Picks no word, and dodges while it can"
        checked={options.evil ?? false}
        onChange={(evil) => change({ evil })}
      />
      <Field label="Seed" note="Optional. Any text deals the same game on every device.">
        {(control) => (
          <input
            {...control}
            type="text"
            autoComplete="off"
            autoCapitalize="none"
            value={seed}
            onChange={(event) => setSeed(event.target.value)}
          />
        )}
      </Field>
      <WordFile {...props} />
      <div className={styles.start}>
        {reason && <Notice problem>{reason}</Notice>}
        <Button type="submit" variant="primary" disabled={!!reason}>
          Start
        </Button>
      </div>
    </form>
  );
}
