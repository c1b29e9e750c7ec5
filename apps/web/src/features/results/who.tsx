import type { History, Member } from "@wordie/play/results/importing";
import { useState } from "react";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import styles from "./histories.module.css";

/** Asks which member of a chat the player is, and whether in place of one that they chose before. */
export function Who({ chat, onKeep }: { chat: History; onKeep(member: Member): void }) {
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
        label={t.results.site.who()}
        value={name}
        options={[["", t.results.site.choose()], ...chat.players.map((one) => [one, one] as const)]}
        onChange={(chosen) => {
          setName(chosen);
          setEarlier(undefined);
        }}
      />
      {earlier && <Notice problem>{t.imports.importedAsAnother({ earlier, name })}</Notice>}
      <Button
        variant="primary"
        aria-disabled={!name}
        onClick={() => (earlier ? keep(true) : name && check())}
      >
        {earlier ? t.results.site.replace() : t.results.site.keep()}
      </Button>
      {earlier && <Button onClick={() => keep(false)}>{t.results.site.keepBoth()}</Button>}
    </div>
  );
}
