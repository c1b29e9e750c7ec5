import { decimal, scoreTableText } from "@wordie/messages";
import { csvOf, hardestWords, type ScoreTable, totalsOf } from "@wordie/play/challenges";
import type { ReactNode } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { Note } from "../../ui/panel.tsx";
import styles from "./ranked-scores.module.css";

function Table(props: { title: string; heads: readonly string[]; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className={styles.scroller} tabIndex={0} aria-label={props.title}>
      <table>
        <caption>{props.title}</caption>
        <thead>
          <tr>
            {props.heads.map((head, column) => (
              <th key={column} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </section>
  );
}

interface RankedScoresProps {
  table: ScoreTable;
  /** The name of the CSV. */
  file: string;
  /** Numbers stand for the words on screen, though not in the CSV. */
  hidesWords?: boolean;
  /** On a shared board all score alike, so there is nobody to rank. */
  together?: boolean;
}

/** Many players' results on the same words: by player, by word, and as a CSV. */
export function RankedScores({ table, file, hidesWords, together }: RankedScoresProps) {
  const text = scoreTableText(t);
  const words = table.words.map((word, i) => (hidesWords ? `${i + 1}` : word.toUpperCase()));
  const hardest = hardestWords({ ...table, words });
  // A room's points say it all.
  const totals = totalsOf(t, table).slice(
    0,
    table.players[0]?.points === undefined ? undefined : 1,
  );
  const heads = [text.rank(), text.name(), ...totals.map(({ name }) => name), ...words];
  return (
    <div className={styles.scores}>
      <Button onClick={() => download(file, "text/csv", csvOf(t, table))}>{text.download()}</Button>
      {!together && (
        <>
          <Table title={text.byPlayer()} heads={heads}>
            {table.players.map(({ rank, name, scores }, row) => (
              <tr key={row}>
                <td>{rank}</td>
                <th scope="row" translate="no">
                  <bdi>{name}</bdi>
                </th>
                {totals.map((total) => (
                  <td key={total.name}>{total.values[row]}</td>
                ))}
                {scores.map((score, column) => (
                  <td key={column} data-won={score?.won}>
                    {!score ? "–" : score.won ? score.turns : "X"}
                  </td>
                ))}
              </tr>
            ))}
          </Table>
          <Note>{text.key()}</Note>
        </>
      )}
      <Table title={text.byWord()} heads={[text.word(), text.found(), text.mean()]}>
        {hardest.map(({ word, won, played, turns }, row) => (
          <tr key={row}>
            <th scope="row" translate="no">
              {word}
            </th>
            <td>{text.share({ won, played })}</td>
            <td>{turns === null ? "–" : decimal(t, turns, 1)}</td>
          </tr>
        ))}
      </Table>
    </div>
  );
}
