import { quoted } from "@wordie/core";
import { type ReactNode, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Select, TextField } from "../../ui/field.tsx";
import { InView, Notice } from "../../ui/notice.tsx";
import styles from "./lists.module.css";
import { OtherReadings } from "./other-readings.tsx";
import { Preview } from "./preview.tsx";
import { Sources } from "./sources.tsx";
import type { Picked } from "./use-picked.ts";

function Remove({ name, onRemove }: { name: string; onRemove(): void }) {
  const [isAsked, setAsked] = useState(false);
  return isAsked ? (
    <Button variant="danger" onClick={onRemove}>
      {t.siteLists.reallyRemove({ name: quoted(name) })}
    </Button>
  ) : (
    <Button onClick={() => setAsked(true)}>{t.siteLists.remove()}</Button>
  );
}

/** Stands for a word file from before lists had names. */
const UNNAMED = "unnamed";

function Kept({ picked: { words, lists, kept, reader, pick } }: { picked: Picked }) {
  const value = reader.reading ? undefined : (kept?.id ?? (words && UNNAMED));
  if (lists.length === 0 && !value) return null;
  return (
    <Select<string | undefined>
      label={t.siteLists.mine()}
      value={value}
      options={[
        [undefined, t.siteLists.none()],
        ...(value && !kept ? [[value, t.siteLists.unnamed()] as const] : []),
        ...lists.map((list) => [list.id, list.name] as const),
      ]}
      onChange={(chosen) => chosen !== UNNAMED && pick(lists.find(({ id }) => id === chosen))}
    />
  );
}

/** A kept list, a file or typed text, shown before it is used. `children` are notes on its use. */
export function ListPicker({ picked, children }: { picked: Picked; children?: ReactNode }) {
  const { words, kept, reader, draft, dropped, outcome } = picked;
  const { reading, problem, read, clear } = reader;
  const said = problem ?? outcome?.message ?? reading?.message;
  const notice = said && <Notice problem={!!problem || outcome?.problem}>{said}</Notice>;
  const isTyped = reading && !(reading.source instanceof File);
  return (
    <fieldset className={styles.picker}>
      <legend>{t.siteLists.title()}</legend>
      <Kept picked={picked} />
      <Sources onSource={(source) => (source ? read(source) : clear())}>
        {(words || reading) && (
          <Button onClick={() => picked.pick(undefined)}>{t.siteLists.stop()}</Button>
        )}
      </Sources>
      {notice && (isTyped ? notice : <InView key={said}>{notice}</InView>)}
      {reading && (
        <OtherReadings reading={reading} onChoose={(choices) => read(reading.source, choices)} />
      )}
      {children}
      {draft && (
        <>
          <Preview
            key={kept?.id}
            entries={draft.entries}
            open={!kept}
            onPut={picked.put}
            onDrop={(entry) => picked.setDropped([...dropped, entry])}
          />
          <TextField
            label={t.siteLists.name()}
            value={draft.name}
            onChange={(event) => picked.setName(event.target.value)}
          />
          <div className={styles.buttons}>
            {dropped.length > 0 && (
              <Button onClick={() => picked.setDropped([])}>
                {t.siteLists.restore({ count: dropped.length })}
              </Button>
            )}
            {picked.isChanged && draft.entries.length > 0 && (
              <Button onClick={picked.keep}>{t.siteLists.keep()}</Button>
            )}
            {picked.namesake && draft.entries.length > 0 && (
              <Button onClick={picked.replace}>
                {t.siteLists.replace({ name: quoted(picked.namesake.name) })}
              </Button>
            )}
            {kept && <Remove key={kept.id} name={kept.name} onRemove={picked.remove} />}
          </div>
        </>
      )}
    </fieldset>
  );
}
