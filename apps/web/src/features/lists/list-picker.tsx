import { quoted } from "@wordie/core";
import { siteListsText } from "@wordie/messages/site";
import type { ReadingChoices } from "@wordie/words";
import { type ReactNode, useId, useRef, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { Select, TextField } from "../../ui/field.tsx";
import { InView, Notice } from "../../ui/notice.tsx";
import { LeftOutLines, Preview } from "./list-editor.tsx";
import styles from "./lists.module.css";
import type { Reading } from "./use-list-reading.ts";
import type { Picked } from "./use-picked-list.ts";

interface SourcesProps {
  /** Hears of a chosen file, and of the typed text as it changes: nothing once that is empty. */
  onSource(source: Blob | undefined): void;
  /** Puts the words away, where there are some. */
  onStop: (() => void) | undefined;
}

/** The two ways to give words: a file, or text typed or pasted straight in. */
function Sources({ onSource, onStop }: SourcesProps) {
  const input = useRef<HTMLInputElement>(null);
  const typeButton = useRef<HTMLButtonElement>(null);
  const [isTyping, setTyping] = useState(false);
  const id = useId();
  function choose(field: HTMLInputElement) {
    const file = field.files?.[0];
    if (!file) return;
    setTyping(false);
    onSource(file);
    // Otherwise choosing the same file again, once mended, would not count as a change.
    field.value = "";
  }
  function stop() {
    setTyping(false);
    typeButton.current?.focus();
    onStop?.();
  }
  return (
    <>
      <input ref={input} type="file" hidden onChange={(event) => choose(event.target)} />
      <ButtonRow>
        <Button onClick={() => input.current?.click()}>{siteListsText(t).choose()}</Button>
        <Button ref={typeButton} aria-expanded={isTyping} onClick={() => setTyping(!isTyping)}>
          {siteListsText(t).type()}
        </Button>
        {onStop && <Button onClick={stop}>{siteListsText(t).stop()}</Button>}
      </ButtonRow>
      {isTyping && (
        <div className={styles.typed}>
          <label htmlFor={id}>{siteListsText(t).typed()}</label>
          <textarea
            id={id}
            rows={5}
            autoCapitalize="none"
            autoCorrect="off"
            aria-describedby={`${id}-note`}
            // biome-ignore lint/a11y/noAutofocus: the player has just asked to type
            autoFocus
            onChange={({ target }) =>
              onSource(target.value.trim() ? new Blob([target.value]) : undefined)
            }
          />
          <small id={`${id}-note`}>{siteListsText(t).typedNote()}</small>
        </div>
      )}
    </>
  );
}

const SPLITS = ["lines", "cells", "words"] as const;

/** A file may raise several doubts, so each one's button says what it would change. */
function describeChange(now: ReadingChoices, next: ReadingChoices): string {
  const line = next.skip?.split(",").at(-1) ?? "";
  const change =
    (next.sheet !== now.sheet && "sheet") ||
    (next.skip !== now.skip && (line === "0" ? "keep" : "skip")) ||
    (next.split !== now.split && next.split) ||
    "column";
  return siteListsText(t).otherReading({ change, line });
}

/** A control for each way in which this file could have been read otherwise. */
function OtherReadings(props: { reading: Reading; onChoose(choices: ReadingChoices): void }) {
  const { reading, onChoose } = props;
  const { choices, file } = reading;
  const { sheets, table } = file;
  const split = choices.split ?? file.split;
  return (
    <>
      {file.doubts.map((doubt) => (
        <div key={t.say(doubt.withFlags)} className={styles.doubt}>
          <p>{t.say(doubt.question)}</p>
          <Button onClick={() => onChoose(doubt.choices)}>
            {describeChange(choices, doubt.choices)}
          </Button>
        </div>
      ))}
      {Object.keys(choices).length > 0 && (
        <Button onClick={() => onChoose({})}>{siteListsText(t).firstReading()}</Button>
      )}
      {sheets && (
        <Select
          label={siteListsText(t).sheet()}
          value={sheets.sheet}
          options={sheets.names.map((name) => [name, name])}
          onChange={(sheet) => onChoose({ sheet })}
        />
      )}
      {table && (
        <Select
          label={siteListsText(t).column()}
          value={table.column}
          options={table.columns.map((name, i) => [
            i + 1,
            siteListsText(t).columnNamed({ number: i + 1, name }),
          ])}
          onChange={(column) => onChoose({ sheet: choices.sheet, column: String(column) })}
        />
      )}
      {split && (
        <Select
          label={siteListsText(t).split()}
          value={split}
          options={SPLITS.map((one) => [one, siteListsText(t).splits[one]()])}
          onChange={(split) => onChoose({ sheet: choices.sheet, split })}
        />
      )}
    </>
  );
}

function Remove({ name, onRemove }: { name: string; onRemove(): void }) {
  const [isAsked, setAsked] = useState(false);
  return isAsked ? (
    <Button variant="danger" onClick={onRemove}>
      {siteListsText(t).reallyRemove({ name: quoted(name) })}
    </Button>
  ) : (
    <Button onClick={() => setAsked(true)}>{siteListsText(t).remove()}</Button>
  );
}

/** Stands for a word file from before lists had names. */
const UNNAMED = "unnamed";

function Kept({ picked: { words, lists, kept, reader, pick } }: { picked: Picked }) {
  const value = reader.reading ? undefined : (kept?.id ?? (words && UNNAMED));
  if (lists.length === 0 && !value) return null;
  return (
    <Select<string | undefined>
      label={siteListsText(t).mine()}
      value={value}
      options={[
        [undefined, siteListsText(t).none()],
        ...(value && !kept ? [[value, siteListsText(t).unnamed()] as const] : []),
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
      <legend>{siteListsText(t).title()}</legend>
      <Kept picked={picked} />
      <Sources
        onSource={(source) => (source ? read(source) : clear())}
        onStop={words || reading ? () => picked.pick(undefined) : undefined}
      />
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
          {reading && (
            <LeftOutLines lines={reading.file.leftOut} entries={draft.entries} onPut={picked.put} />
          )}
          <TextField
            label={siteListsText(t).name()}
            value={draft.name}
            onChange={(event) => picked.setName(event.target.value)}
          />
          <ButtonRow>
            {dropped.length > 0 && (
              <Button onClick={() => picked.setDropped([])}>
                {siteListsText(t).restore({ count: dropped.length })}
              </Button>
            )}
            {picked.isChanged && draft.entries.length > 0 && (
              <Button onClick={picked.keep}>{siteListsText(t).keep()}</Button>
            )}
            {picked.namesake && draft.entries.length > 0 && (
              <Button onClick={picked.replace}>
                {siteListsText(t).replace({ name: quoted(picked.namesake.name) })}
              </Button>
            )}
            {kept && <Remove key={kept.id} name={kept.name} onRemove={picked.remove} />}
          </ButtonRow>
        </>
      )}
    </fieldset>
  );
}
