import type { Analysis, Recommendation, Suggestion } from "@wordie/core/coach";
import {
  coachText,
  describeOptimum,
  describePlan,
  describeProof,
  describePurpose,
  describeRole,
  siteSolveText,
} from "@wordie/messages";
import type { CSSProperties } from "react";
import { Button } from "../ui/button.tsx";
import { Note } from "../ui/panel.tsx";
import { Tile } from "../ui/tile.tsx";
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
    describePurpose(advice),
    describeOptimum(recommendation),
    !settled && coachText.mayChange(),
  ].filter(Boolean);
  return (
    <div className={styles.best} style={{ "--length": guess.length } as CSSProperties}>
      <button
        type="button"
        aria-label={siteSolveText.addGuess({ guess })}
        onClick={() => onPlay(guess)}
      >
        {Array.from(guess, (letter, place) => (
          <Tile key={place} letter={letter} />
        ))}
      </button>
      <p>
        <b data-proven={proof !== "found"}>{describeProof(proof)}</b>{" "}
        <span>{describePlan(advice, solved)}</span>
      </p>
      {notes.length > 0 && <Note>{notes.join(" ")}</Note>}
    </div>
  );
}

export function OtherGuesses({ solved, recommendation: { winner, others }, onPlay }: Props) {
  function outcomeOf(other: Suggestion): string {
    const [plan, role] = [describePlan(other, solved), describeRole(other)];
    const outcome = plan && (other.plan?.proven ? plan : siteSolveText.unproven({ outcome: plan }));
    const both = outcome ? siteSolveText.other({ outcome, role }) : role;
    return other === winner ? siteSolveText.winner({ outcome: both }) : both;
  }
  const all = winner ? [winner, ...others] : others;
  return (
    all.length > 0 && (
      <ul className={styles.others} aria-label={siteSolveText.others()}>
        {all.map((other) => (
          <li key={other.guess}>
            <Button aria-label={siteSolveText.addGuess(other)} onClick={() => onPlay(other.guess)}>
              <span translate="no">{other.guess.toUpperCase()}</span>
            </Button>
            <span>{outcomeOf(other)}</span>
          </li>
        ))}
      </ul>
    )
  );
}
