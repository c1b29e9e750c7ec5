import { listsForLength, type Puzzle, type Solution } from "@wordie/core/coach";
import { describeChoice, describeProof, describeSolution, siteSolveText } from "@wordie/messages";
import type { Request } from "@wordie/play";
import { type CSSProperties, useMemo } from "react";
import { useCoach } from "../coach/use-coach.ts";
import { room } from "../site/room.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { Progress } from "../ui/progress.tsx";
import { Tile } from "../ui/tile.tsx";
import { FittingWords } from "./fitting-words.tsx";
import styles from "./solve.module.css";

const lists = new Map<number, Request<"solve">["lists"]>();

function requestFor(puzzle: Puzzle): Request<"solve"> {
  const loading = lists.get(puzzle.length) ?? listsForLength(puzzle.length, room.shelf);
  lists.set(puzzle.length, loading);
  // The best opening would take days to prove, and the player is about to type their own.
  const time = puzzle.rows.length > 0 ? { first: 150, second: 60_000 } : { first: 150 };
  return { question: { kind: "solve", puzzle }, lists: loading, time };
}

type Playing = { onPlay(guess: string): void };

function BestGuess({ solution, onPlay }: { solution: Solution } & Playing) {
  const { guess, proven, candidates } = solution;
  const places = Array.from(guess, (_, place) => place);
  return (
    <div className={styles.best} style={{ "--length": guess.length } as CSSProperties}>
      <button
        type="button"
        aria-label={siteSolveText.addGuess({ guess })}
        onClick={() => onPlay(guess)}
      >
        {places.map((place) => (
          <Tile key={place} letter={guess[place]} />
        ))}
      </button>
      <p>
        <b data-proven={proven}>{describeProof(proven)}</b>{" "}
        <span>{describeChoice(solution, candidates)}</span>
      </p>
    </div>
  );
}

function OtherGuesses({ solution, onPlay }: { solution: Solution } & Playing) {
  const outcomeOf = (other: Solution["others"][number]) =>
    describeChoice(other, solution.candidates);
  return (
    <ul className={styles.others} aria-label={siteSolveText.others()}>
      {solution.others.map((other) => (
        <li key={other.guess}>
          <Button aria-label={siteSolveText.addGuess(other)} onClick={() => onPlay(other.guess)}>
            <span translate="no">{other.guess.toUpperCase()}</span>
          </Button>
          <span>
            {other.proven
              ? outcomeOf(other)
              : siteSolveText.unproven({ outcome: outcomeOf(other) })}
          </span>
        </li>
      ))}
    </ul>
  );
}

function spoken(solution: Solution): string {
  const best = siteSolveText.best({ proven: solution.proven, guess: solution.guess.toUpperCase() });
  return describeSolution(solution) + (solution.over ? "" : ` ${best}`);
}

export function SolutionPanels({ puzzle, onPlay }: { puzzle: Puzzle } & Playing) {
  const { thought, failure, stale, stop } = useCoach(useMemo(() => requestFor(puzzle), [puzzle]));
  const solution = thought?.answer;
  const begun = puzzle.rows.length > 0;
  return (
    <>
      <Panel title={begun ? siteSolveText.bestNext() : siteSolveText.bestOpening()}>
        <p className="visually-hidden" role="status" data-stale={stale}>
          {solution && spoken(solution)}
        </p>
        {failure && <Notice problem>{failure}</Notice>}
        {!failure && !solution && <Progress label={siteSolveText.thinking()} />}
        {solution && (solution.over || solution.widened) && <p>{describeSolution(solution)}</p>}
        {solution && !solution.over && <BestGuess solution={solution} onPlay={onPlay} />}
        {begun && solution && solution.others.length > 0 && (
          <OtherGuesses solution={solution} onPlay={onPlay} />
        )}
        {begun && thought?.thinking && (
          <Progress
            label={solution?.proven ? siteSolveText.weighing() : siteSolveText.looking()}
            share={thought.done}
          >
            <Button onClick={stop}>{siteSolveText.stop()}</Button>
          </Progress>
        )}
      </Panel>
      {begun && solution && !(solution.over && solution.wins > 0) && (
        <FittingWords key={solution.candidates} words={solution.words} past={solution.past} />
      )}
    </>
  );
}
