import type { Mark, View } from "@wordie/core";
import {
  describeRace,
  nameOfRival,
  type Race,
  type RaceTurn,
  racesText,
  speakRace,
  speakRow,
} from "@wordie/messages";
import { type CSSProperties, useEffect } from "react";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Tile } from "../../ui/tile.tsx";
import { upTo } from "../../ui/up-to.ts";
import styles from "./rival.module.css";

function Marks({
  marks,
  guess = "",
  length,
}: {
  marks?: string | null;
  guess?: string;
  length: number;
}) {
  const said = guess && marks ? { role: "img", "aria-label": speakRow(t, { guess, marks }) } : {};
  return (
    <span className={styles.marks} data-rival-marks={marks ?? undefined} {...said}>
      {upTo(marks?.length ?? length).map((place) => (
        <Tile key={place} letter={guess[place]} mark={marks?.[place] as Mark} />
      ))}
    </span>
  );
}

/** The rows that there is room for: with several boards, only the last on each until the end. */
function rowsOf({ turns, finish }: Race, view: View): (RaceTurn | undefined)[][] {
  if (view.kind === "hangman") return [turns];
  const onBoard = (board: number) =>
    turns
      .filter(({ marks }) => marks[board])
      .map((one) => ({ ...one, marks: one.marks.slice(board) }));
  if (view.boards.length === 1) {
    return [upTo(Math.max(turns.length, view.rules.turns ?? 1)).map((turn) => turns[turn])];
  }
  return view.boards.map((_, board) => (finish ? onBoard(board) : [onBoard(board).at(-1)]));
}

/** Beside the player's board: a rival's colours as far as the player has got, then their letters. */
export function Rival({ race, view, over }: { race: Race; view: View; over: boolean }) {
  const turn = view.guesses.length;
  const said = speakRace(t, race, turn);
  // Two turns may be said alike, and each is said.
  useEffect(() => announce(said), [said, turn]);
  const length = view.kind === "words" ? view.rules.length : 1;
  const boards = rowsOf(race, view);
  const shape = { "--letters": length, "--rows": boards[0]?.length ?? 1 } as CSSProperties;
  return (
    <section
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className={styles.rival}
      style={shape}
      data-kind={view.kind}
      data-over={over}
      aria-label={racesText(t).gameOf({ name: nameOfRival(t, race) })}
    >
      <div>
        <b translate="no">{nameOfRival(t, race)}</b>
        {upTo(boards.length).map((board) => (
          <div key={board} className={styles.rows}>
            {upTo(boards[board]?.length ?? 0).map((row) => {
              const played = boards[board]?.[row];
              return (
                <Marks
                  key={row}
                  marks={played?.marks[0]}
                  guess={over ? played?.guess : undefined}
                  length={length}
                />
              );
            })}
          </div>
        ))}
        {!race.finish && race.status !== "playing" && <small>{describeRace(t, race)}</small>}
      </div>
    </section>
  );
}
