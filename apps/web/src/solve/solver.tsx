"use client";

import type { Row } from "@wordie/core";
import { readPuzzle } from "@wordie/core/coach";
import { speakRow } from "@wordie/core/wording";
import { useMemo, useRef, useState } from "react";
import { PuzzleOptions, soundFields } from "../coach/puzzle-options.tsx";
import { type Fields, useFields } from "../coach/use-fields.ts";
import { attempt } from "../modes/attempt.ts";
import { Columns, Note, Panel } from "../panels/panel.tsx";
import { WordField } from "../panels/word-field.tsx";
import { announce } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { EditableRow } from "./editable-row.tsx";
import { withMarks, writeRows } from "./rows.ts";
import { SolutionPanels } from "./solution.tsx";
import styles from "./solve.module.css";

const PASTING = "Or paste whole rows, as crane:BYBBG or as a word and its coloured squares.";

/** Once there are rows, they set the length. */
function puzzleOf(rows: string, options: Fields) {
  return readPuzzle(rows, rows ? { ...options, length: undefined } : options);
}

function Workspace({ fields, change }: { fields: Fields; change(change: Fields): void }) {
  const input = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const { sound, problem } = useMemo(() => soundFields(fields), [fields]);
  const puzzle = useMemo(
    () => attempt(() => puzzleOf(sound.rows ?? "", sound)).value ?? puzzleOf("", sound),
    [sound],
  );
  const { rows } = puzzle;

  function setRows(next: readonly Row[]) {
    setRefusal(undefined);
    change({ rows: writeRows(next) });
  }

  function add(text: string): boolean {
    const read = attempt(() => puzzleOf(`${writeRows(rows)} ${withMarks(text, rows)}`, sound));
    setRefusal(read.reason);
    if (!read.value) return false;
    setRows(read.value.rows);
    const added = read.value.rows.slice(rows.length);
    for (const row of added) announce(`Added ${speakRow(row)}.`);
    return true;
  }

  function addTyped() {
    const box = input.current;
    if (box?.value.trim() && add(box.value)) box.value = "";
  }

  function keep(kept: readonly Row[], said: string) {
    setRows(kept);
    announce(said);
    input.current?.focus({ preventScroll: true });
  }

  const entry = (
    <Panel
      title="Your guesses"
      action={
        rows.length > 1 && (
          <Button onClick={() => keep([], "Removed every row.")}>Start over</Button>
        )
      }
    >
      {problem && <Notice problem>{problem}</Notice>}
      {rows.length > 0 && (
        <>
          <ol className={styles.rows}>
            {rows.map((row, turn) => (
              <EditableRow
                key={turn}
                row={row}
                number={turn + 1}
                onChange={(marks) => setRows(rows.with(turn, { ...row, marks }))}
                onRemove={() => keep(rows.toSpliced(turn, 1), `Removed row ${turn + 1}.`)}
              />
            ))}
          </ol>
          <Note>Tap a tile to change its colour, or press B, Y or G on it.</Note>
        </>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          addTyped();
        }}
      >
        <WordField
          ref={input}
          label={rows.length > 0 ? "Next guess" : "First guess"}
          note={rows.length > 0 ? undefined : PASTING}
          action={
            <Button type="submit" variant="primary">
              Add
            </Button>
          }
        />
      </form>
      {refusal && <Notice problem>{refusal}</Notice>}
      <PuzzleOptions
        fields={sound}
        onChange={change}
        offerLength={rows.length === 0}
        implied={puzzle}
      />
    </Panel>
  );
  return <Columns first={entry} second={<SolutionPanels puzzle={puzzle} onPlay={add} />} />;
}

export function Solver() {
  const [fields, change] = useFields();
  return fields && <Workspace fields={fields} change={change} />;
}
