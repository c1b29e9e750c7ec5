import { LIMITS, type Options, type Rules, setUp } from "@wordie/core";
import { useState } from "react";
import { useToday } from "../play/clock.tsx";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { Field } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import { Switch } from "../ui/switch.tsx";
import { attempt } from "./attempt.ts";
import styles from "./modes.module.css";
import type { PanelProps } from "./modes.tsx";
import { Difficulty, NumberField, type OptionProps, useOptions } from "./option-fields.tsx";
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
      <Choice<number>
        label="Boards"
        value={options.boards ?? 1}
        options={BOARDS}
        onChange={(boards) => change({ boards })}
      />
      <Difficulty {...props} />
      <Choice
        label="Marking"
        value={options.rule ?? usual.rule}
        options={RULES}
        onChange={(rule) => change({ rule })}
      />
    </>
  );
}

export function RandomGame({ name, onStart }: PanelProps) {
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
