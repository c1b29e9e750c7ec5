import { quoted } from "@wordie/core";
import { siteListsText } from "@wordie/messages/site";
import type { ListEntry } from "@wordie/play/lists";
import type { LeftOut } from "@wordie/words";
import { type KeyboardEvent, useMemo, useRef, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button, ButtonRow, Dismiss } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Icon } from "../../ui/icon.tsx";
import { InView, Notice } from "../../ui/notice.tsx";
import styles from "./lists.module.css";

const AT_A_TIME = 50;

/** These fields stand in the form that starts a game, which Enter would send. */
const onEnter = (act?: () => void) => (event: KeyboardEvent) => {
  if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
  event.preventDefault();
  act?.();
};

/** On a phone, its buttons would open below the screen. */
const bringIntoView = (editor: HTMLElement | null) =>
  void editor?.scrollIntoView({ block: "center" });

interface EditorProps {
  /** Missing for a new one. */
  entry?: ListEntry;
  entries: readonly ListEntry[];
  onSave(entry: ListEntry): Promise<void>;
  onCancel(): void;
}

function EntryEditor({ entry, entries, onSave, onCancel }: EditorProps) {
  const [word, setWord] = useState(entry?.secret ?? "");
  const [clue, setClue] = useState(entry?.clue ?? "");
  const [problem, setProblem] = useState<string>();
  const isSaving = useRef(false);
  async function check(): Promise<string | undefined> {
    const reader = await import("./read-list.ts").catch(() => undefined);
    if (!reader) return siteListsText(t).editorUnloaded();
    const next = reader.parseEntry(word, clue);
    if (!next) return siteListsText(t).notAnEntry();
    const isTaken = entries.some((other) => other !== entry && other.secret === next.secret);
    if (isTaken) return siteListsText(t).alreadyListed({ secret: quoted(next.secret) });
    await onSave(next);
    return undefined;
  }
  async function save() {
    // A second tap would edit the same revision again, and leave two lists.
    if (isSaving.current) return;
    isSaving.current = true;
    setProblem(await check());
    isSaving.current = false;
  }
  const keys = { enterKeyHint: "done", onKeyDown: onEnter(save) } as const;
  return (
    <div className={styles.editor} ref={bringIntoView}>
      <TextField
        label={siteListsText(t).word()}
        value={word}
        autoFocus
        onChange={({ target }) => setWord(target.value)}
        {...keys}
      />
      <TextField
        label={siteListsText(t).clue()}
        value={clue}
        onChange={({ target }) => setClue(target.value)}
        {...keys}
      />
      {problem && (
        <InView key={problem}>
          <Notice problem>{problem}</Notice>
        </InView>
      )}
      <ButtonRow>
        <Button variant="primary" onClick={save}>
          {siteListsText(t).saveEntry()}
        </Button>
        <Button onClick={onCancel}>{siteListsText(t).cancel()}</Button>
      </ButtonRow>
    </div>
  );
}

interface PreviewProps {
  entries: readonly ListEntry[];
  /** A list that is about to be played again starts closed, so as not to spoil it. */
  open: boolean;
  onDrop(entry: ListEntry): void;
  onPut(entry: ListEntry, earlier?: ListEntry): Promise<void>;
}

/** A list's words and clues, where each can be corrected or dropped, and more added. */
export function Preview({ entries, open, onDrop, onPut }: PreviewProps) {
  const [shown, setShown] = useState(AT_A_TIME);
  const [sought, setSought] = useState("");
  const [editing, setEditing] = useState<ListEntry | "new">();
  /** The button that takes the focus from a closed editor: a row's by its secret, or "Add". */
  const focused = useRef<string>(undefined);
  const focusFor = (key: string) => (button: HTMLButtonElement | null) => {
    if (!button || focused.current !== key) return;
    focused.current = undefined;
    button.focus();
  };
  const isLong = entries.length > AT_A_TIME;
  const part = isLong ? sought.trim().toLowerCase() : "";
  const found = part ? entries.filter(({ secret }) => secret.includes(part)) : entries;

  function close(key = "") {
    focused.current = key;
    setEditing(undefined);
  }
  const editorFor = (entry?: ListEntry) => (
    <EntryEditor
      entry={entry}
      entries={entries}
      onCancel={() => close(entry?.secret)}
      onSave={async (next) => {
        await onPut(next, entry);
        if (part || (!entry && entries.length >= shown)) setSought(next.secret);
        close(entry && next.secret);
      }}
    />
  );
  return (
    <details className={styles.preview} open={open}>
      <summary>{siteListsText(t).preview({ count: entries.length })}</summary>
      {isLong && (
        <TextField
          label={siteListsText(t).find()}
          value={sought}
          enterKeyHint="search"
          onChange={({ target }) => setSought(target.value)}
          onKeyDown={onEnter()}
        />
      )}
      <ul>
        {found.slice(0, shown).map((entry) => (
          <li key={entry.secret}>
            {entry === editing ? (
              editorFor(entry)
            ) : (
              <>
                <div translate="no">
                  <b>{entry.secret}</b>
                  {entry.clue && <small>{entry.clue}</small>}
                </div>
                <Button
                  ref={focusFor(entry.secret)}
                  variant="quiet"
                  aria-label={siteListsText(t).edit(entry)}
                  onClick={() => setEditing(entry)}
                >
                  <Icon name="edit" />
                </Button>
                <Dismiss label={siteListsText(t).drop(entry)} onClick={() => onDrop(entry)} />
              </>
            )}
          </li>
        ))}
      </ul>
      {editing === "new" && editorFor()}
      <ButtonRow>
        {found.length > shown && (
          <Button onClick={() => setShown(shown * 4)}>{siteListsText(t).more()}</Button>
        )}
        {editing !== "new" && (
          <Button ref={focusFor("")} onClick={() => setEditing("new")}>
            {siteListsText(t).add()}
          </Button>
        )}
      </ButtonRow>
    </details>
  );
}

interface LeftOutProps extends Pick<PreviewProps, "entries" | "onPut"> {
  lines: readonly LeftOut[];
}

/** The lines of a file that gave no entry, each with the reason. One that can be a word goes back. */
export function LeftOutLines({ lines, entries, onPut }: LeftOutProps) {
  const [shown, setShown] = useState(AT_A_TIME);
  const summary = useRef<HTMLElement>(null);
  const secrets = useMemo(() => new Set(entries.map(({ secret }) => secret)), [entries]);
  const left = lines.filter(({ entry }) => !entry || !secrets.has(entry.secret));
  if (lines.length === 0) return null;
  function putBack(entry: ListEntry) {
    // Its button is about to go.
    summary.current?.focus();
    return onPut(entry);
  }
  return (
    <details className={styles.preview} open>
      <summary ref={summary}>{siteListsText(t).leftOut({ count: left.length })}</summary>
      {left.slice(0, shown).map(({ line, text, why, entry }) => (
        <div key={`${line} ${text}`} className={styles.leftOut}>
          <div>
            <span translate="no">{text.slice(0, 200)}</span>
            <small>{siteListsText(t).why({ line, why: t.say(why) })}</small>
          </div>
          {entry && (
            <Button aria-label={siteListsText(t).putBackLine(entry)} onClick={() => putBack(entry)}>
              {siteListsText(t).putBack()}
            </Button>
          )}
        </div>
      ))}
      {left.length > shown && (
        <Button onClick={() => setShown(shown * 4)}>{siteListsText(t).more()}</Button>
      )}
    </details>
  );
}
