import { listsForLength, type Puzzle, type Solution } from "@wordie/core/coach";
import { describeChoice, describeProof, describeSolution } from "@wordie/core/wording";
import { type CSSProperties, useMemo } from "react";
import { type Request, useCoach } from "../coach/use-coach.ts";
import { Panel } from "../panels/panel.tsx";
import { Progress } from "../panels/progress.tsx";
import { shelf } from "../records/shelf.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Tile } from "../ui/tile.tsx";
import { FittingWords } from "./fitting-words.tsx";
import styles from "./solve.module.css";

const lists = new Map<number, Request<"solve">["lists"]>();

function isWorse(next: Solution, shown: Solution): boolean {
  const lead =
    shown.wins - next.wins ||
    next.total - shown.total ||
    Number(shown.proven) - Number(next.proven) ||
    shown.others.length - next.others.length;
  return lead > 0;
}

function requestFor(puzzle: Puzzle): Request<"solve"> {
  const loading = lists.get(puzzle.length) ?? listsForLength(puzzle.length, shelf);
  lists.set(puzzle.length, loading);
  // The best opening would take days to prove, and the player is about to type their own.
  const time = puzzle.rows.length > 0 ? { first: 150, second: 60_000 } : { first: 150 };
  return { question: { kind: "solve", puzzle }, lists: loading, time, isWorse };
}

type Playing = { onPlay(guess: string): void };

function BestGuess({ solution, onPlay }: { solution: Solution } & Playing) {
  const { guess, proven, candidates } = solution;
  const places = Array.from(guess, (_, place) => place);
  return (
    <div className={styles.best} style={{ "--length": guess.length } as CSSProperties}>
      <button type="button" aria-label={`Add ${guess}`} onClick={() => onPlay(guess)}>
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
  return (
    <ul className={styles.others} aria-label="Other good guesses">
      {solution.others.map((other) => (
        <li key={other.guess}>
          <Button aria-label={`Add ${other.guess}`} onClick={() => onPlay(other.guess)}>
            <span translate="no">{other.guess.toUpperCase()}</span>
          </Button>
          <span>
            {describeChoice(other, solution.candidates) +
              (other.proven ? "" : ` (${describeProof(false)})`)}
          </span>
        </li>
      ))}
    </ul>
  );
}

function spoken(solution: Solution): string {
  const best = `The ${describeProof(solution.proven)} guess is ${solution.guess.toUpperCase()}.`;
  return describeSolution(solution) + (solution.over ? "" : ` ${best}`);
}

export function SolutionPanels({ puzzle, onPlay }: { puzzle: Puzzle } & Playing) {
  const { thought, failure, stale, stop } = useCoach(useMemo(() => requestFor(puzzle), [puzzle]));
  const solution = thought?.answer;
  const begun = puzzle.rows.length > 0;
  return (
    <>
      <Panel title={begun ? "Best next guess" : "Best opening"}>
        <p className="visually-hidden" role="status" data-stale={stale}>
          {solution && spoken(solution)}
        </p>
        {failure && <Notice problem>{failure}</Notice>}
        {!failure && !solution && <Progress label="Thinking…" />}
        {solution && (solution.over || solution.widened) && <p>{describeSolution(solution)}</p>}
        {solution && !solution.over && <BestGuess solution={solution} onPlay={onPlay} />}
        {begun && solution && solution.others.length > 0 && (
          <OtherGuesses solution={solution} onPlay={onPlay} />
        )}
        {begun && thought?.thinking && (
          <Progress
            label={solution?.proven ? "Weighing other guesses…" : "Looking for a better one…"}
            share={thought.done}
          >
            <Button onClick={stop}>Stop</Button>
          </Progress>
        )}
      </Panel>
      {begun && solution && !(solution.over && solution.wins > 0) && (
        <FittingWords key={solution.candidates} words={solution.words} past={solution.past} />
      )}
    </>
  );
}
