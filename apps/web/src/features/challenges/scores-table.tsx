import { challengesText } from "@wordie/messages";
import { siteChallengesText } from "@wordie/messages/site";
import { describeScore, describeScorer, type Scores } from "@wordie/play/challenges";
import { t } from "../../platform/translator.ts";
import { upTo } from "../../ui/up-to.ts";
import styles from "./challenges.module.css";

/** A row for each word and a column for each player. A word not yet played here is a number. */
export function ScoresTable({ scores }: { scores: Scores }) {
  const { title, words, players, verdict } = scores;
  const own = players.find(({ isOwn }) => isOwn);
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
                  {own?.scores[row] ? words[row]?.toUpperCase() : row + 1}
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
