import type { Mark } from "@wordie/core";
import { speakRow, speakShown } from "@wordie/messages";
import type { CSSProperties } from "react";
import { t } from "../platform/translator.ts";
import styles from "./tile.module.css";

interface TileProps {
  /** A space or `_` is a blank left for a letter not yet thought of. */
  letter?: string;
  mark?: Mark;
  /** Also prints the mark as B, Y or G, as Durdle does. */
  lettered?: boolean;
}

/** A square of side `--tile`. It is only a picture: whatever holds it says what it shows. */
export function Tile({ letter = "", mark, lettered }: TileProps) {
  const blank = letter === " " || letter === "_";
  const state = mark ?? (blank ? "blank" : letter ? "typed" : "empty");
  return (
    <span className={styles.tile} data-tile={state} translate="no" aria-hidden>
      {blank ? "" : letter.toUpperCase()}
      {lettered && mark && <small className={styles.mark}>{mark}</small>}
    </span>
  );
}

interface TileRowProps {
  letters: string;
  /** Such as `BYBBG`. Without them the letters are drawn as typed. */
  marks?: string;
  /** Empty tiles make up the length. */
  length?: number;
  lettered?: boolean;
  motion?: "pop" | "flip" | "cheer";
}

/** Tiles of side `--tile`, which a screen reader reads letter by letter. */
export function TileRow({
  letters,
  marks,
  length = letters.length,
  lettered,
  motion,
}: TileRowProps) {
  const typed = speakShown(t, letters.replaceAll(" ", "_")) || t.site.emptyRow();
  const places = Array.from({ length }, (_, place) => place);
  return (
    <span
      className={styles.row}
      role="img"
      aria-label={marks ? speakRow(t, { guess: letters, marks }) : typed}
      data-marks={marks}
      data-motion={motion}
    >
      {places.map((place) => (
        <span key={place} style={{ "--along": place / length } as CSSProperties}>
          <Tile letter={letters[place]} mark={marks?.[place] as Mark} lettered={lettered} />
        </span>
      ))}
    </span>
  );
}
