import { decimal, scoreTableText } from "@wordie/messages";
import { csvOf, type ScoreTable, scoresByWord } from "@wordie/play/challenges";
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

/** Many players' results on the same words: by player, by word, and as a CSV named `file`. */
export function RankedScores({ table, file }: { table: ScoreTable; file: string }) {
  const text = scoreTableText(t);
  const words = table.words.map((word) => word.toUpperCase());
  const hardest = scoresByWord(table)
    .filter(({ played }) => played > 0)
    .sort((a, b) => a.won / a.played - b.won / b.played || (b.turns ?? 0) - (a.turns ?? 0));
  return (
    <div className={styles.scores}>
      <Button onClick={() => download(file, "text/csv", csvOf(t, table))}>{text.download()}</Button>
      <Table title={text.byPlayer()} heads={[text.rank(), text.name(), text.points(), ...words]}>
        {table.players.map(({ rank, name, points, scores }, row) => (
          <tr key={row}>
            <td>{rank}</td>
            <th scope="row" translate="no">
              <bdi>{name}</bdi>
            </th>
            <td>{points}</td>
            {scores.map((score, column) => (
              <td key={column} data-won={score?.won}>
                {!score ? "–" : score.won ? score.turns : "X"}
              </td>
            ))}
          </tr>
        ))}
      </Table>
      <Note>{text.key()}</Note>
      <Table title={text.byWord()} heads={[text.word(), text.found(), text.mean()]}>
        {hardest.map(({ word, won, played, turns }, row) => (
          <tr key={row}>
            <th scope="row" translate="no">
              {word.toUpperCase()}
            </th>
            <td>{text.share({ won, played })}</td>
            <td>{turns === null ? "–" : decimal(t, turns, 1)}</td>
          </tr>
        ))}
      </Table>
    </div>
  );
}
