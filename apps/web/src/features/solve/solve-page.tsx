"use client";

import type { Mark, Row } from "@wordie/core";
import type { Puzzle } from "@wordie/core/coach";
import { gameReaderText, markName, speakRow } from "@wordie/messages";
import { siteCoachText, siteResultsText, siteSolveText } from "@wordie/messages/site";
import { checked } from "@wordie/play";
import {
  isPicture,
  isUnderWay,
  type ParsedGame,
  parseText,
  solveStep,
  typosInPuzzles,
  withWords,
  wordsIn,
  wordsNeeded,
} from "@wordie/play/game-reader";
import {
  addText,
  type EnteredRows,
  enteredRowsOf,
  withGuess,
  withMarks,
  withoutRow,
} from "@wordie/play/solve";
import {
  type ComponentType,
  type CSSProperties,
  type KeyboardEvent,
  useMemo,
  useRef,
  useState,
} from "react";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { oddsIn, PuzzleOptions, soundFields, usePuzzleFields } from "../../ui/options.tsx";
import type { Fields } from "../../ui/page-state.ts";
import { Columns, Note, Panel } from "../../ui/panel.tsx";
import { Tile } from "../../ui/tile.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import {
  GameInput,
  openWithGame,
  useGameInput,
  usePassedGame,
} from "../game-reader/game-input.tsx";
import { useLanguageQuestion } from "../game-reader/language-question.tsx";
import { Reading, Squares } from "../game-reader/parsed-rows.tsx";
import { TypoQuery } from "../game-reader/typo-query.tsx";
import { SolutionPanels, type SolutionProps } from "./solution.tsx";
import styles from "./solve.module.css";

const NEXT: Record<Mark, Mark> = { B: "Y", Y: "G", G: "B" };

interface Props {
  row: Row;
  label: string;
  onChange(marks: string): void;
}

/** A guess whose tiles are buttons that step through the three marks. */
function EditableRow({ row: { guess, marks }, label, onChange }: Props) {
  function mark(place: number, to: Mark) {
    onChange([...marks].with(place, to).join(""));
    announce(
      siteSolveText(t).marked({ letter: guess.charAt(place).toUpperCase(), mark: markName(t, to) }),
    );
  }

  function onKey(event: KeyboardEvent<HTMLElement>, place: number) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toUpperCase();
    const { previousElementSibling: left, nextElementSibling: right } = event.currentTarget;
    if (key in NEXT) mark(place, key as Mark);
    else if (key !== "ARROWLEFT" && key !== "ARROWRIGHT") return;
    event.preventDefault();
    ((key === "ARROWLEFT" ? left : right) as HTMLElement | null)?.focus();
  }

  const places = Array.from(guess, (_, place) => place);
  return (
    <fieldset aria-label={label}>
      {places.map((place) => {
        const [letter, now] = [guess.charAt(place), marks[place] as Mark];
        return (
          <button
            key={place}
            type="button"
            aria-label={siteSolveText(t).tile({
              letter: letter.toUpperCase(),
              place: place + 1,
              mark: markName(t, now),
            })}
            onClick={() => mark(place, NEXT[now])}
            onKeyDown={(event) => onKey(event, place)}
          >
            <Tile letter={letter} mark={now} />
          </button>
        );
      })}
    </fieldset>
  );
}

interface RowsProps {
  sheet: EnteredRows;
  onMark(board: number, turn: number, marks: string): void;
  onRemove(turn: number): void;
}

/** Each guess, with tiles to tap for every board that it was played on. */
function Rows({ sheet: { guesses, puzzles }, onMark, onRemove }: RowsProps) {
  const several = puzzles.length > 1;
  return (
    <ol className={styles.rows} data-several={several}>
      {guesses.map((guess, turn) => (
        <li key={turn} style={{ "--length": guess.length } as CSSProperties}>
          <div className={styles.boards}>
            {puzzles.map(({ rows: { [turn]: row } }, board) => {
              const names = { number: turn + 1, board: board + 1, guess };
              return (
                row && (
                  <div key={board}>
                    {several && <small>{siteSolveText(t).board({ number: board + 1 })}</small>}
                    <EditableRow
                      row={row}
                      label={
                        several ? siteSolveText(t).boardRow(names) : siteSolveText(t).row(names)
                      }
                      onChange={(marks) => onMark(board, turn, marks)}
                    />
                  </div>
                )
              );
            })}
          </div>
          <Button
            variant="quiet"
            aria-label={siteSolveText(t).remove({ number: turn + 1 })}
            onClick={() => onRemove(turn)}
          >
            <Icon name="close" />
          </Button>
        </li>
      ))}
    </ol>
  );
}

/** The last row's colours are the page's own: `waiting` until a tile is tapped, if no help is to be given yet. */
type Unset = "waiting" | "tapping" | undefined;

/** Options that clash with several boards, or rows that cannot be read, leave one empty board. */
function readSheet({ rows = "", ...options }: Fields) {
  const { value, problem } = checked(t, () => enteredRowsOf(rows, options));
  return { sheet: value ?? enteredRowsOf("", { ...options, boards: undefined }), problem };
}

/** Asks about the first guess that the dictionary lacks. Its colours still count meanwhile. */
function RowQuery({ sheet, onMend }: { sheet: EnteredRows; onMend(text: string): void }) {
  const [kept, setKept] = useState<string[]>([]);
  const key = JSON.stringify([sheet.guesses, sheet.options.language, kept]);
  const found = useLoaded(key, async () => {
    // If the words did not load, the coach says so.
    const [typo] = await typosInPuzzles(t, sheet.puzzles, kept, platform.shelf).catch(() => []);
    return { key, typo };
  });
  const typo = found?.key === key && found.typo;
  if (!typo) return null;
  const reply = (word: string) =>
    word === typo.word ? setKept([...kept, word]) : onMend(withGuess(sheet, typo.row, word));
  return <TypoQuery typo={typo} onReply={reply} />;
}

interface WorkspaceProps {
  fields: Fields;
  change(change: Fields): void;
  /** Help to give in place of the whole answer. */
  Hints?: ComponentType<SolutionProps>;
}

export function Workspace({ fields, change, Hints }: WorkspaceProps) {
  const input = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const { sound, problem: badAddress } = useMemo(() => soundFields(fields), [fields]);
  const { sheet, problem = badAddress } = useMemo(() => readSheet(sound), [sound]);
  const { guesses: rows, puzzles } = sheet;
  const puzzle = puzzles[0] as Puzzle;
  // The game as it was read, until its rows are changed by hand.
  const parsed = useMemo((): ParsedGame | null => JSON.parse(fields.parsed ?? "null"), [fields]);
  const needed = parsed && wordsNeeded(t, parsed);
  const picture = parsed && isPicture(parsed) && parsed;

  // A game may be refused only for a letter of another language.
  const [refused, setRefused] = useState<ParsedGame>();
  const { question, isSettled } = useLanguageQuestion(
    refused ? wordsIn(refused) : rows,
    sound.language,
    (language) => (refused ? load(refused, language) : change({ language })),
  );

  function load(game: ParsedGame, language = sound.language): boolean {
    // What the game before implied, such as hard mode, was not the player's choice.
    const lapsed = Object.fromEntries(sound.implied?.split(",").map((name) => [name]) ?? []);
    const options = { ...sound, ...lapsed, language, length: undefined, boards: undefined };
    const { value: step, problem } = checked(t, () => solveStep(t, game, options));
    setRefusal(problem);
    setRefused(step ? undefined : game);
    if (!step) return false;
    const { fields: implied = {}, text: rows = "" } = step.need ? {} : step;
    const read = { ...lapsed, ...implied, rows, implied: Object.keys(implied).join() };
    change({
      ...read,
      language,
      boards: undefined,
      unset: undefined,
      parsed: JSON.stringify(game),
    });
    if (!step.need) announce(gameReaderText(t).site.readRows({ count: step.rows.length }));
    return true;
  }

  // A nudge about colours that the player has not set would pass for one about their game.
  const typed: Unset = Hints ? "waiting" : "tapping";
  const gameInput = useGameInput({ onParsed: load, onText: (text) => add(text, typed) });
  usePassedGame(load);

  function setRows(text: string, unset?: Unset) {
    setRefusal(undefined);
    setRefused(undefined);
    change({ rows: text, unset, parsed: undefined });
  }

  function add(text: string, unset: Unset): boolean {
    const { value, problem } = checked(t, () =>
      needed ? { whole: withWords(parsed, text) } : addText(sheet, text),
    );
    setRefusal(problem);
    if (!value && rows.length === 0) setRefused(checked(t, () => parseText(text)).value);
    if (!value) return false;
    if (value.whole) return load(value.whole);
    setRows(value.entered.text, value.guessed ? unset : undefined);
    const added = value.entered.puzzles.flatMap((board) => board.rows.slice(rows.length));
    for (const row of added) announce(siteSolveText(t).added({ row: speakRow(t, row) }));
    return true;
  }

  function addFromBox() {
    const box = input.current;
    if (box?.value.trim() && add(box.value, typed)) box.value = "";
  }

  const unsetNow = sound.unset as Unset;
  /** A change to an earlier row says nothing of the last one's colours. */
  const unsetAfter = (turn: number, ifLast?: Unset) =>
    turn === rows.length - 1 ? unsetNow && ifLast : unsetNow;

  function keep(text: string, said: string, unset?: Unset) {
    setRows(text, unset);
    announce(said);
    input.current?.focus({ preventScroll: true });
  }

  const heading = {
    title: siteResultsText(t).guesses(),
    action: (rows.length > 1 || parsed) && (
      <Button onClick={() => keep("", siteSolveText(t).removedAll())}>
        {siteSolveText(t).startOver()}
      </Button>
    ),
  };
  const board = (
    <>
      {problem && <Notice problem>{problem}</Notice>}
      {picture && <Reading parsed={picture} onChange={load} />}
      {needed && <Squares parsed={parsed} />}
      {needed && <Notice>{needed.why}</Notice>}
      {rows.length > 0 && !picture && (
        <>
          <Rows
            sheet={sheet}
            onMark={(board, turn, marks) =>
              setRows(withMarks(sheet, board, turn, marks), unsetAfter(turn, "tapping"))
            }
            onRemove={(turn) =>
              keep(
                withoutRow(sheet, turn),
                siteSolveText(t).removed({ number: turn + 1 }),
                unsetAfter(turn),
              )
            }
          />
          <Note>{siteSolveText(t).tapping()}</Note>
          {isSettled && <RowQuery sheet={sheet} onMend={(text) => setRows(text, unsetNow)} />}
        </>
      )}
    </>
  );
  const form = (
    <>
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
              ? gameReaderText(t).site.words()
              : rows.length > 0
                ? siteSolveText(t).nextGuess()
                : siteSolveText(t).firstGuess()
          }
          note={rows.length > 0 || needed ? undefined : siteSolveText(t).pasting()}
          action={
            <Button type="submit" variant="primary">
              {siteSolveText(t).add()}
            </Button>
          }
        />
      </form>
      {question || (refusal && <Notice problem>{refusal}</Notice>)}
      {parsed && !needed && !isUnderWay(parsed) && (
        <Button
          variant="primary"
          onClick={() =>
            openWithGame("review", parsed) || setRefusal(gameReaderText(t).site.blocked())
          }
        >
          {gameReaderText(t).site.review()}
        </Button>
      )}
      <GameInput gameInput={gameInput} />
      <PuzzleOptions
        fields={sound}
        onChange={change}
        offerShape={rows.length === 0}
        implied={{ ...puzzle, boards: puzzles.length }}
      />
    </>
  );
  const guess = unsetNow && rows.at(-1);
  const onConfirm = () => setRows(sheet.text);
  const Help = Hints ?? SolutionPanels;
  const solution = (
    <Help
      puzzles={puzzles}
      odds={oddsIn(sound, puzzle, puzzles.length)}
      unset={guess ? { guess, waiting: unsetNow === "waiting", onConfirm } : undefined}
      onPlay={(word) => add(word, "waiting")}
    />
  );
  const help = !needed && !question && solution;
  if (!Hints) {
    return (
      <Columns
        first={
          <Panel {...heading}>
            {board}
            {form}
          </Panel>
        }
        second={help}
      />
    );
  }
  // A hint is short, so on a phone it goes right under the rows, before the form.
  const hasRows = rows.length > 0;
  return (
    <Columns
      first={(hasRows || parsed || problem) && <Panel {...heading}>{board}</Panel>}
      second={hasRows && help}
      third={
        <Panel {...(!hasRows && !parsed && { title: siteCoachText(t).hint.purpose() })}>
          {form}
        </Panel>
      }
    />
  );
}

export function SolvePage() {
  const [fields, change] = usePuzzleFields();
  return fields && <Workspace fields={fields} change={change} />;
}
