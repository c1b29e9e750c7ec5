"use client";

import type { Puzzle } from "@wordie/core/coach";
import { speakRow } from "@wordie/messages";
import { checked, sheetOf, withMarks, withoutRow } from "@wordie/play";
import {
  addedToSheet,
  isPicture,
  isUnderWay,
  type ParsedGame,
  solveStep,
  withWords,
  wordsNeeded,
} from "@wordie/play/game-reader";
import { useMemo, useRef, useState } from "react";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Columns, Note, Panel } from "../../ui/panel.tsx";
import { oddsIn, PuzzleOptions, soundFields, usePuzzleFields } from "../../ui/puzzle-options.tsx";
import type { Fields } from "../../ui/use-fields.ts";
import { Door } from "../game-reader/door.tsx";
import { handOver, useHandover } from "../game-reader/handover.ts";
import { Reading } from "../game-reader/reading.tsx";
import { Squares } from "../game-reader/squares.tsx";
import { useDoor } from "../game-reader/use-door.ts";
import { Rows } from "./rows.tsx";
import { SolutionPanels } from "./solution.tsx";

/** The last row's colours are the page's own: `waiting` until a tile is tapped, if it chose the word too. */
type Unset = "waiting" | "tapping" | undefined;

/** Options that clash with several boards, or rows that cannot be read, leave one empty board. */
function readSheet({ rows = "", ...options }: Fields) {
  const { value, problem } = checked(t, () => sheetOf(rows, options));
  return { sheet: value ?? sheetOf("", { ...options, boards: undefined }), problem };
}

function Workspace({ fields, change }: { fields: Fields; change(change: Fields): void }) {
  const input = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const { sound, problem: badAddress } = useMemo(() => soundFields(fields), [fields]);
  const { sheet, problem = badAddress } = useMemo(() => readSheet(sound), [sound]);
  const { guesses: rows, puzzles } = sheet;
  const puzzle = puzzles[0] as Puzzle;
  // The game as it was brought, until its rows are changed by hand.
  const parsed = useMemo((): ParsedGame | null => JSON.parse(fields.parsed ?? "null"), [fields]);
  const needed = parsed && wordsNeeded(t, parsed);
  const picture = parsed && isPicture(parsed) && parsed;

  function bring(game: ParsedGame): boolean {
    // What the game before implied, such as hard mode, was not the player's choice.
    const lapsed = Object.fromEntries(sound.implied?.split(",").map((name) => [name]) ?? []);
    const options = { ...sound, ...lapsed, length: undefined, boards: undefined };
    const { value: step, problem } = checked(t, () => solveStep(t, game, options));
    setRefusal(problem);
    if (!step) return false;
    const { fields: implied = {}, text: rows = "" } = step.need ? {} : step;
    const read = { ...lapsed, ...implied, rows, implied: Object.keys(implied).join() };
    change({ ...read, boards: undefined, unset: undefined, parsed: JSON.stringify(game) });
    if (!step.need) announce(t.gameReader.site.readRows({ count: step.rows.length }));
    return true;
  }

  const door = useDoor({ onBrought: bring, onText: (text) => add(text, "tapping") });
  useHandover(bring);

  function setRows(text: string, unset?: Unset) {
    setRefusal(undefined);
    change({ rows: text, unset, parsed: undefined });
  }

  function add(text: string, unset: Unset): boolean {
    const { value, problem } = checked(t, () =>
      needed ? { whole: withWords(parsed, text) } : addedToSheet(t, sheet, text),
    );
    setRefusal(problem);
    if (!value) return false;
    if (value.whole) return bring(value.whole);
    setRows(value.sheet.text, value.guessed ? unset : undefined);
    const added = value.sheet.puzzles.flatMap((board) => board.rows.slice(rows.length));
    for (const row of added) announce(t.siteSolve.added({ row: speakRow(t, row) }));
    return true;
  }

  function addFromBox() {
    const box = input.current;
    if (box?.value.trim() && add(box.value, "tapping")) box.value = "";
  }

  function keep(text: string, said: string) {
    setRows(text);
    announce(said);
    input.current?.focus({ preventScroll: true });
  }

  const entry = (
    <Panel
      title={t.siteResults.guesses()}
      action={
        (rows.length > 1 || parsed) && (
          <Button onClick={() => keep("", t.siteSolve.removedAll())}>
            {t.siteSolve.startOver()}
          </Button>
        )
      }
    >
      {problem && <Notice problem>{problem}</Notice>}
      {picture && <Reading parsed={picture} onChange={bring} />}
      {needed && <Squares parsed={parsed} />}
      {needed && <Notice>{needed.why}</Notice>}
      {rows.length > 0 && !picture && (
        <>
          <Rows
            sheet={sheet}
            onMark={(...tile) =>
              setRows(withMarks(sheet, ...tile), sound.unset ? "tapping" : undefined)
            }
            onRemove={(turn) =>
              keep(withoutRow(sheet, turn), t.siteSolve.removed({ number: turn + 1 }))
            }
          />
          <Note>{t.siteSolve.tapping()}</Note>
        </>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          addFromBox();
        }}
      >
        <TextField
          ref={input}
          label={
            needed
              ? t.gameReader.site.words()
              : rows.length > 0
                ? t.siteSolve.nextGuess()
                : t.siteSolve.firstGuess()
          }
          note={rows.length > 0 || needed ? undefined : t.siteSolve.pasting()}
          action={
            <Button type="submit" variant="primary">
              {t.siteSolve.add()}
            </Button>
          }
        />
      </form>
      {refusal && <Notice problem>{refusal}</Notice>}
      {parsed && !needed && !isUnderWay(parsed) && (
        <Button
          variant="primary"
          onClick={() => handOver("review", parsed) || setRefusal(t.gameReader.site.blocked())}
        >
          {t.gameReader.site.review()}
        </Button>
      )}
      <Door door={door} />
      <PuzzleOptions
        fields={sound}
        onChange={change}
        offerShape={rows.length === 0}
        implied={{ ...puzzle, boards: puzzles.length }}
      />
    </Panel>
  );
  const guess = sound.unset && rows.at(-1);
  const onConfirm = () => setRows(sheet.text);
  const solution = (
    <SolutionPanels
      puzzles={puzzles}
      odds={oddsIn(sound, puzzle, puzzles.length)}
      unset={guess ? { guess, waiting: sound.unset === "waiting", onConfirm } : undefined}
      onPlay={(word) => add(word, "waiting")}
    />
  );
  return <Columns first={entry} second={!needed && solution} />;
}

export function SolvePage() {
  const [fields, change] = usePuzzleFields();
  return fields && <Workspace fields={fields} change={change} />;
}
