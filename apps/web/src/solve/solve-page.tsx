"use client";

import type { Row } from "@wordie/core";
import { readPuzzle } from "@wordie/core/coach";
import { siteElsewhereText, siteSolveText, speakRow } from "@wordie/messages";
import { checked } from "@wordie/play";
import { useMemo, useRef, useState } from "react";
import { PuzzleOptions, soundFields, usePuzzleFields } from "../options/puzzle-options.tsx";
import { announce } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import { Columns, Note, Panel } from "../ui/panel.tsx";
import type { Fields } from "../ui/use-fields.ts";
import { EditableRow } from "./editable-row.tsx";
import { withMarks, writeRows } from "./rows.ts";
import { SolutionPanels } from "./solution.tsx";
import styles from "./solve.module.css";

/** Once there are rows, they set the length. */
function puzzleOf(rows: string, options: Fields) {
  return readPuzzle(rows, rows ? { ...options, length: undefined } : options);
}

function Workspace({ fields, change }: { fields: Fields; change(change: Fields): void }) {
  const input = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const { sound, problem } = useMemo(() => soundFields(fields), [fields]);
  const puzzle = useMemo(
    () => checked(() => puzzleOf(sound.rows ?? "", sound)).value ?? puzzleOf("", sound),
    [sound],
  );
  const { rows } = puzzle;

  function setRows(next: readonly Row[]) {
    setRefusal(undefined);
    change({ rows: writeRows(next) });
  }

  function add(text: string): boolean {
    const read = checked(() => puzzleOf(`${writeRows(rows)} ${withMarks(text, rows)}`, sound));
    setRefusal(read.problem);
    if (!read.value) return false;
    setRows(read.value.rows);
    const added = read.value.rows.slice(rows.length);
    for (const row of added) announce(siteSolveText.added({ row: speakRow(row) }));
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
      title={siteElsewhereText.guesses()}
      action={
        rows.length > 1 && (
          <Button onClick={() => keep([], siteSolveText.removedAll())}>
            {siteSolveText.startOver()}
          </Button>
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
                onRemove={() =>
                  keep(rows.toSpliced(turn, 1), siteSolveText.removed({ number: turn + 1 }))
                }
              />
            ))}
          </ol>
          <Note>{siteSolveText.tapping()}</Note>
        </>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          addTyped();
        }}
      >
        <TextField
          ref={input}
          label={rows.length > 0 ? siteSolveText.nextGuess() : siteSolveText.firstGuess()}
          note={rows.length > 0 ? undefined : siteSolveText.pasting()}
          action={
            <Button type="submit" variant="primary">
              {siteSolveText.add()}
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

export function SolvePage() {
  const [fields, change] = usePuzzleFields();
  return fields && <Workspace fields={fields} change={change} />;
}
