import { importsText, resultsText } from "@wordie/messages";
import type { History, Member } from "@wordie/play/results/import";
import { type ComponentProps, useId, useRef, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { Report } from "./backup.ts";
import styles from "./transfer.module.css";

interface FileButtonProps extends ComponentProps<typeof Button> {
  onChoose(file: File): Promise<void>;
}

export function FileButton({ onChoose, ...button }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => button["aria-disabled"] || picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ target }) => {
          if (target.files?.[0]) await onChoose(target.files[0]);
          // Otherwise choosing the same file again would not count as a change.
          target.value = "";
        }}
      />
    </>
  );
}

interface PasteBoxProps {
  label: string;
  action: string;
  /** Pasted text is read just as a file of it would be. */
  onGive(file: Blob): void;
}

export function PasteBox({ label, action, onGive }: PasteBoxProps) {
  const id = useId();
  const [pasted, setPasted] = useState("");
  const isEmpty = pasted.trim() === "";
  return (
    <div className={styles.form}>
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        rows={4}
        autoComplete="off"
        spellCheck={false}
        value={pasted}
        onChange={({ target }) => setPasted(target.value)}
      />
      <Button aria-disabled={isEmpty} onClick={() => isEmpty || onGive(new Blob([pasted]))}>
        {action}
      </Button>
    </div>
  );
}

/** Asks which member of a chat the player is, and whether in place of one that they chose before. */
export function PlayerPicker({ chat, onKeep }: { chat: History; onKeep(member: Member): void }) {
  const [name, setName] = useState("");
  const [earlier, setEarlier] = useState<string>();

  function keep(replace: boolean) {
    setEarlier(undefined);
    onKeep({ name, replace });
  }

  async function check() {
    const { importedAsAnother } = await import("./read-history.ts");
    const other = await importedAsAnother(platform.archive, chat, name);
    if (other) setEarlier(other.name);
    else keep(false);
  }

  return (
    <div className={styles.form}>
      <Select
        label={resultsText(t).site.who()}
        value={name}
        options={[
          ["", resultsText(t).site.choose()],
          ...chat.players.map((one) => [one, one] as const),
        ]}
        onChange={(chosen) => {
          setName(chosen);
          setEarlier(undefined);
        }}
      />
      {earlier && <Notice problem>{importsText(t).importedAsAnother({ earlier, name })}</Notice>}
      <Button
        variant="primary"
        aria-disabled={!name}
        onClick={() => (earlier ? keep(true) : name && check())}
      >
        {earlier ? resultsText(t).site.replace() : resultsText(t).site.keep()}
      </Button>
      {earlier && <Button onClick={() => keep(false)}>{resultsText(t).site.keepBoth()}</Button>}
    </div>
  );
}

export function ReportNotices({ done, problems }: Report) {
  return (
    <>
      {done && <Notice>{done}</Notice>}
      {problems.length > 0 && <Notice problem>{problems.join(" ")}</Notice>}
    </>
  );
}
