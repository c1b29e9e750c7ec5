import { setUp } from "@wordie/core";
import { siteModesText } from "@wordie/messages";
import { checked } from "@wordie/play";
import { useState } from "react";
import { SettingFields } from "../options/setting-fields.tsx";
import { preferences } from "../settings/preferences.ts";
import { useStored } from "../settings/stored.ts";
import { Button } from "../ui/button.tsx";
import { useToday } from "../ui/clock.tsx";
import { TextField } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import styles from "./modes.module.css";
import type { TabProps } from "./tab-props.ts";
import { useMenu } from "./use-menu.ts";
import { WordFile } from "./word-file.tsx";

export function RandomGame({ name, onStart }: TabProps) {
  const { chosen, fields } = useMenu(name, "game");
  const liked = useStored(preferences[name]);
  const today = useToday();
  const [seed, setSeed] = useState("");
  const options = { ...chosen, words: liked.words, seed: seed || undefined };
  const { problem } = checked(() => setUp(name, options, today));
  return (
    <form
      className={styles.panel}
      onSubmit={(event) => {
        event.preventDefault();
        if (!problem) onStart({ options, preferences: {} });
      }}
    >
      <SettingFields {...fields} />
      <TextField
        label={siteModesText.seed()}
        note={siteModesText.seedNote()}
        value={seed}
        onChange={(event) => setSeed(event.target.value)}
      />
      <WordFile
        inUse={!!liked.words}
        onChange={(words) => preferences[name].set({ ...preferences[name].get(), words })}
      />
      <div className={styles.start}>
        {problem && <Notice problem>{problem}</Notice>}
        <Button type="submit" variant="primary" disabled={!!problem}>
          {siteModesText.start()}
        </Button>
      </div>
    </form>
  );
}
