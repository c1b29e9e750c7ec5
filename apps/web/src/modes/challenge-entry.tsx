import { readChallenge, writeChallenge } from "@wordie/core";
import { siteModesText } from "@wordie/messages";
import { type SubmitEvent, useState } from "react";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import styles from "./modes.module.css";
import type { TabProps } from "./tab-props.ts";

export function ChallengeEntry({ onStart }: Pick<TabProps, "onStart">) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  function submit(event: SubmitEvent) {
    event.preventDefault();
    // Written afresh, so that the address gets the code alone even if a whole link was pasted.
    const { value: challenge, reason } = attempt(() => writeChallenge(readChallenge(text)));
    if (challenge) onStart({ challenge }, {});
    setProblem(reason);
  }
  return (
    <form className={styles.entry} onSubmit={submit}>
      <h3>{siteModesText.entry.title()}</h3>
      {problem && <Notice problem>{problem}</Notice>}
      <TextField
        label={siteModesText.entry.label()}
        required
        value={text}
        onChange={(event) => setText(event.target.value)}
        action={<Button type="submit">{siteModesText.entry.play()}</Button>}
      />
    </form>
  );
}
