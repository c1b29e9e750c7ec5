import { challengesText } from "@wordie/messages";
import { siteChallengesText } from "@wordie/messages/site";
import { describeScore, describeScorer, type Scores } from "@wordie/play/challenges";
import { useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { upTo } from "../../ui/up-to.ts";
import styles from "./challenges.module.css";

/** A row for each word and a column for each player. Words not yet played here wait to be asked for. */
export function ScoresTable({ scores }: { scores: Scores }) {
  const { title, words, players, verdict, spoils } = scores;
  const [isShown, setShown] = useState(!spoils);
  const columns = players.map((player, place) => ({ player, place }));
  return (
    <div className={styles.stack}>
      <ul className={styles.players}>
        {columns.map(({ player, place }) => (
          <li key={place}>{describeScorer(t, player)}</li>
        ))}
      </ul>
      {verdict && (
        <p>
          <b>{verdict}</b>
        </p>
      )}
      {spoils && (
        <Button onClick={() => setShown(!isShown)}>
          {siteChallengesText(t).words({ isShown })}
        </Button>
      )}
      <section
        className={styles.scroller}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        aria-label={siteChallengesText(t).table({ title })}
      >
        <table>
          <thead>
            <tr>
              <th scope="col">{challengesText(t).scores.word()}</th>
              {columns.map(({ player, place }) => (
                <th key={place} scope="col" translate="no">
                  {player.name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {upTo(words.length).map((row) => (
              <tr key={row}>
                <th scope="row" translate="no">
                  {isShown ? words[row]?.toUpperCase() : row + 1}
                </th>
                {columns.map(({ player, place }) => (
                  <td key={place} data-won={player.scores[row]?.won}>
                    {describeScore(t, player.scores[row])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}
