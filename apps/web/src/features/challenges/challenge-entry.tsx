import { readChallenge } from "@wordie/core";
import { checked } from "@wordie/play";
import { codesIn } from "@wordie/play/challenges";
import { type SubmitEvent, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import styles from "../../ui/mode-tab.module.css";
import type { TabProps } from "../../ui/mode-tab.ts";
import { Notice } from "../../ui/notice.tsx";
import { sheetHrefOf } from "./links.ts";

export function ChallengeEntry({ onStart }: TabProps) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const read = checked(t, () => readChallenge(text));
    if (read.value?.sheet) location.assign(sheetHrefOf(codesIn(text)));
    else if (read.value) onStart({ options: { challenge: text } });
    setProblem(read.problem);
  }
  return (
    <form className={styles.entry} onSubmit={submit}>
      <h3>{t.siteModes.entry.title()}</h3>
      {problem && <Notice problem>{problem}</Notice>}
      <TextField
        label={t.siteModes.entry.label()}
        required
        value={text}
        onChange={(event) => setText(event.target.value)}
        action={<Button type="submit">{t.siteModes.entry.play()}</Button>}
      />
    </form>
  );
}
