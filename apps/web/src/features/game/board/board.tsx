import type { Board, View, WordView } from "@wordie/core";
import { lettersShown, presetOf } from "@wordie/core/rules";
import type { GameState } from "@wordie/play/game";
import { type ComponentProps, type CSSProperties, useLayoutEffect, useRef } from "react";
import { t } from "../../../platform/translator.ts";
import { TileRow } from "../../../ui/tile.tsx";
import { upTo } from "../../../ui/up-to.ts";
import { useSize } from "../../../ui/use-size.ts";
import styles from "./board.module.css";
import { HangmanBoard, type HangmanIntents } from "./hangman-board.tsx";

interface Fit {
  columns: number;
  /** The side of a tile plus its gap, in pixels. */
  step: number;
  /** Where there is no room for every row: how many show at once. The earlier ones scroll. */
  rowsInView?: number;
}

interface Shape {
  boards: number;
  letters: number;
  rows: number;
  played: number;
  /** Whether each tile also has its mark's letter to hold. */
  lettered: boolean;
  /** Whether a row is being typed, which is drawn below boards that have no room for it. */
  typing: boolean;
}

/** As in boards.module.css: what a board needs beside its tiles and above them, and a pinned row. */
const MARGIN = { width: 9, height: 25, pinned: 44 };
const STEP = { narrowest: 11, least: 15.5, leastLettered: 22, ample: 24, largest: 64 };

/** Tiles as large as the room allows, with every board and its latest rows in view. */
function fitBoards(room: { width: number; height: number }, shape: Shape): Fit {
  const { boards, letters, rows, played, lettered, typing } = shape;
  const least = lettered ? STEP.leastLettered : STEP.least;
  const across = (columns: number) => (room.width / columns - MARGIN.width) / letters;
  const heightOf = (columns: number, height: number) => (height * columns) / boards - MARGIN.height;
  const stepFor = (columns: number, count: number, height = room.height) =>
    Math.min(across(columns), heightOf(columns, height) / count, STEP.largest);

  // Chosen for the middle of a game, so that the boards keep their places throughout.
  const midGame = (columns: number) => stepFor(columns, rows * 0.6);
  const columns = [4, 8]
    .filter((count) => count <= boards && across(count) >= (lettered ? least : STEP.narrowest))
    .reduce((best, count) => (midGame(count) >= midGame(best) ? count : best), 2);

  const whole = stepFor(columns, rows);
  const wastesRoom = whole < STEP.ample && whole < 0.8 * across(columns);
  if (whole >= least && !wastesRoom) return { columns, step: whole };

  const height = room.height - (typing ? MARGIN.pinned : 0);
  const readable = Math.min(across(columns), least);
  const step = Math.max(stepFor(columns, Math.max(played, 3), height), readable);
  return { columns, step, rowsInView: Math.max(heightOf(columns, height) / step, 2) };
}

/** Centres rows that fit, and scrolls those that don't, so that the page never has to. */
function Scroller(props: ComponentProps<"section">) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
  return <section className={styles.scroller} tabIndex={0} {...props} />;
}

interface WordsProps {
  view: WordView;
  state: GameState;
}

/** With no limit a board still shows this many rows, and grows from there. */
const OPEN_ENDED = 6;

function rowCount({ rules, guesses, status }: WordView): number {
  const needed = guesses.length + Number(status === "playing");
  return rules.turns ?? Math.max(needed, OPEN_ENDED + rules.boards - 1);
}

/** The row being typed. */
function Draft({ view, state: { draft, refusal } }: WordsProps) {
  return (
    <div className={styles.draft} data-draft data-shake={refusal && refusal.number % 2}>
      <TileRow letters={draft} length={view.rules.length} motion="pop" />
    </div>
  );
}

interface RowsProps extends WordsProps {
  board: Board;
  /** The turns to draw, counted from 0. */
  turns: readonly number[];
  /** False where the row being typed is shown somewhere else. */
  typing?: boolean;
}

function Rows({ view, state, board, turns, typing = true }: RowsProps) {
  const { rules, guesses, status } = view;
  const next = typing && status === "playing" && !board.solved ? guesses.length : undefined;
  const lettered = !!presetOf(rules.game).lettered;
  function rowAt(turn: number) {
    const row = board.rows[turn];
    if (turn === next) return <Draft view={view} state={state} />;
    if (!row) return <TileRow letters="" length={rules.length} />;
    const winning = board.solved && turn === board.rows.length - 1;
    const motion = turn < state.earlier ? undefined : winning ? "cheer" : "flip";
    const letters = lettersShown(board, turn) ?? "";
    return <TileRow letters={letters} marks={row.marks} lettered={lettered} motion={motion} />;
  }
  return (
    <ol className={styles.rows}>
      {turns.map((turn) => (
        <li key={turn} aria-hidden={turn >= board.rows.length && turn !== next}>
          {rowAt(turn)}
        </li>
      ))}
    </ol>
  );
}

function SingleBoard({ view, state }: WordsProps) {
  const scroller = useRef<HTMLElement>(null);
  const count = rowCount(view);

  // After every key and every change of size, the row in play is brought back into view.
  useLayoutEffect(() => {
    const frame = scroller.current;
    const turn = Math.min(view.guesses.length, count - 1);
    const row = frame?.querySelectorAll("li")[turn];
    if (!frame || !row) return;
    const observer = new ResizeObserver(() => {
      frame.scrollTop = row.offsetTop + row.offsetHeight + 6 - frame.clientHeight;
    });
    observer.observe(frame);
    return () => observer.disconnect();
  });

  const shape = { "--letters": view.rules.length, "--rows": count } as CSSProperties;
  return (
    <Scroller ref={scroller} aria-label={t.siteGame.board.one()}>
      <div className={styles.board} style={shape}>
        <Rows view={view} state={state} board={view.boards[0] as Board} turns={upTo(count)} />
      </div>
    </Scroller>
  );
}

function Boards({ view, state }: WordsProps) {
  const [ref, room] = useSize<HTMLDivElement>();
  const { rules, boards, secrets, written = secrets, status } = view;
  const rows = rowCount(view);
  const typing = status === "playing";
  const fit =
    room &&
    fitBoards(room, {
      boards: boards.length,
      letters: rules.length,
      rows,
      played: view.guesses.length,
      lettered: !!presetOf(rules.game).lettered,
      typing,
    });
  const whole = fit?.rowsInView === undefined;
  const shape = {
    "--columns": fit?.columns,
    "--step": `${fit?.step}px`,
    "--letters": rules.length,
    "--rows": fit?.rowsInView ?? rows,
  };
  const text = t.siteGame.board;
  return (
    <div ref={ref} className={styles.room} style={shape as CSSProperties}>
      {fit && (
        <Scroller aria-label={text.all()}>
          <div className={styles.boards} data-columns={fit.columns}>
            {upTo(boards.length).map((i) => {
              const board = boards[i] as Board;
              const played = board.rows.length;
              const turns = upTo(whole ? rows : Math.max(played, 1));
              return (
                <section
                  key={i}
                  className={styles.boardsBoard}
                  aria-label={text.numbered({ number: i + 1 })}
                  data-solved={board.solved}
                >
                  <p translate="no">
                    <span>{i + 1}</span>{" "}
                    <b>{board.solved ? text.solvedIn({ turns: played }) : written?.[i]}</b>
                  </p>
                  <div tabIndex={played > (fit.rowsInView ?? rows) ? 0 : undefined}>
                    <Rows view={view} state={state} board={board} turns={turns} typing={whole} />
                  </div>
                </section>
              );
            })}
          </div>
        </Scroller>
      )}
      {!whole && typing && (
        <div className={styles.pinned}>
          <Draft view={view} state={state} />
        </div>
      )}
    </div>
  );
}

/** The room between toolbar and keyboard. Whatever stands in it sizes itself to fit. */
export function BoardArea(props: { view: View; state: GameState; intents: HangmanIntents }) {
  const { view, state, intents } = props;
  const Words = view.kind === "words" && view.boards.length > 1 ? Boards : SingleBoard;
  return (
    <div className={styles.area}>
      {view.kind === "words" ? (
        <Words view={view} state={state} />
      ) : (
        <HangmanBoard key={view.shown.length} view={view} state={state} intents={intents} />
      )}
    </div>
  );
}
