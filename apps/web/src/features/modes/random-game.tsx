import { setUp } from "@wordie/core";
import { checked } from "@wordie/play";
import { describeFit } from "@wordie/play/lists";
import { useMemo, useState } from "react";
import { describeLists } from "../../platform/small-print.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { useToday } from "../../ui/clock.tsx";
import { TextField } from "../../ui/field.tsx";
import styles from "../../ui/mode-tab.module.css";
import type { TabProps } from "../../ui/mode-tab.ts";
import { Notice } from "../../ui/notice.tsx";
import { SettingFields } from "../../ui/setting-fields.tsx";
import { Switch } from "../../ui/switch.tsx";
import { racing } from "../challenges/racing.ts";
import { ListPicker } from "../lists/list-picker.tsx";
import { usePicked } from "../lists/use-picked.ts";
import { useMenu } from "./use-menu.ts";

/** Stands for a list that is yet to be kept. */
const ANY_LIST = "file-0";

export function RandomGame({ name, game, onStart }: TabProps) {
  const liked = useStored(preferences[name]);
  const picked = usePicked(liked.words, (words) =>
    preferences[name].set({ ...preferences[name].get(), words }),
  );
  const entries = picked.draft?.entries;
  const words = liked.words ?? (entries && ANY_LIST);
  const { chosen, fields } = useMenu(name, "game", words);
  const today = useToday();
  const [seed, setSeed] = useState("");
  const options = {
    ...chosen,
    language: game?.rules.language?.code,
    words,
    seed: seed || undefined,
  };
  const { value: setup, problem: clash } = checked(t, () => setUp(name, options, today));
  const problem = clash ?? (entries?.length === 0 ? t.siteLists.empty() : undefined);
  const rules = JSON.stringify(setup?.rules);
  const unfit = useMemo(
    () =>
      entries &&
      rules &&
      describeFit(
        t,
        entries.map(({ secret }) => secret),
        JSON.parse(rules),
      ),
    [entries, rules],
  );
  async function start() {
    const kept = await picked.keep();
    // The problem is now on show, and a second press starts all the same.
    if (!kept.problem) onStart({ options: { ...options, words: kept.words }, preferences: {} });
  }
  return (
    <form
      className={styles.panel}
      onSubmit={(event) => {
        event.preventDefault();
        if (!problem) start();
      }}
    >
      <SettingFields {...fields} />
      <Switch
        label={t.siteChallenges.coach()}
        note={t.siteChallenges.coachNote()}
        checked={useStored(racing).coach}
        onChange={(coach) => racing.set({ coach })}
      />
      <TextField
        label={t.siteModes.seed()}
        note={t.siteModes.seedNote()}
        value={seed}
        onChange={(event) => setSeed(event.target.value)}
      />
      <ListPicker picked={picked}>
        {(unfit || !words) && <small>{unfit || describeLists()}</small>}
      </ListPicker>
      <div className={styles.start}>
        {problem && <Notice problem>{problem}</Notice>}
        <Button type="submit" variant="primary" disabled={!!problem}>
          {t.siteModes.start()}
        </Button>
      </div>
    </form>
  );
}
