import type { Analysis, Recommendation, Suggestion } from "@wordie/core/coach";
import {
  describeOptimum,
  describePlan,
  describeProof,
  describePurpose,
  describeRole,
} from "@wordie/messages";
import type { CSSProperties } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Note } from "../../ui/panel.tsx";
import { Tile } from "../../ui/tile.tsx";
import styles from "./solve.module.css";

interface Props {
  solved: Analysis;
  recommendation: Recommendation;
  onPlay(guess: string): void;
}

export function BestGuess({ solved, recommendation, onPlay }: Props) {
  const { advice, proof, settled } = recommendation;
  const { guess } = advice;
  const notes = [
    describePurpose(t, advice),
    describeOptimum(t, recommendation),
    !settled && t.coach.mayChange(),
  ].filter(Boolean);
  return (
    <div className={styles.best} style={{ "--length": guess.length } as CSSProperties}>
      <button
        type="button"
        aria-label={t.siteSolve.addGuess({ guess })}
        onClick={() => onPlay(guess)}
      >
        {Array.from(guess, (letter, place) => (
          <Tile key={place} letter={letter} />
        ))}
      </button>
      <p>
        <b data-proven={proof !== "found"}>{describeProof(t, proof)}</b>{" "}
        <span>{describePlan(t, advice, solved)}</span>
      </p>
      {notes.length > 0 && <Note>{notes.join(" ")}</Note>}
    </div>
  );
}

export function OtherGuesses({ solved, recommendation: { winner, others }, onPlay }: Props) {
  function outcomeOf(other: Suggestion): string {
    const [plan, role] = [describePlan(t, other, solved), describeRole(t, other)];
    const outcome = plan && (other.plan?.proven ? plan : t.siteSolve.unproven({ outcome: plan }));
    const both = outcome ? t.siteSolve.other({ outcome, role }) : role;
    return other === winner ? t.siteSolve.winner({ outcome: both }) : both;
  }
  const all = winner ? [winner, ...others] : others;
  return (
    all.length > 0 && (
      <ul className={styles.others} aria-label={t.siteSolve.others()}>
        {all.map((other) => (
          <li key={other.guess}>
            <Button aria-label={t.siteSolve.addGuess(other)} onClick={() => onPlay(other.guess)}>
              <span translate="no">{other.guess.toUpperCase()}</span>
            </Button>
            <span>{outcomeOf(other)}</span>
          </li>
        ))}
      </ul>
    )
  );
}
