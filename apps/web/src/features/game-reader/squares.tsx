import type { Mark } from "@wordie/core";
import { markName } from "@wordie/messages";
import type { ParsedGame } from "@wordie/play/game-reader";
import { t } from "../../platform/translator.ts";
import { Tile } from "../../ui/tile.tsx";
import styles from "./bringing.module.css";

/** A shared result's colours, to remind the player of the words that go with them. */
export function Squares({ parsed }: { parsed: ParsedGame }) {
  const grid = parsed.rows.flatMap(({ marks }) => (marks ? [[...marks] as Mark[]] : []));
  if (grid.length === 0) return null;
  return (
    <ol className={styles.squares} aria-label={t.gameReader.site.squares()}>
      {grid.map((marks, row) => (
        <li key={row}>
          <span role="img" aria-label={marks.map((mark) => markName(t, mark)).join()}>
            {marks.map((mark, place) => (
              <Tile key={place} mark={mark} />
            ))}
          </span>
        </li>
      ))}
    </ol>
  );
}
