import type { Mark } from "@wordie/core";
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
