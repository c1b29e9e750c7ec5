import { localDay } from "@wordie/core";
import { type Analysis, listsForLength, type OddsName, type Puzzle } from "@wordie/core/coach";
import { describeKnowledge, describeSolution } from "@wordie/messages";
import type { Request } from "@wordie/play";
import { useMemo } from "react";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { Progress } from "../../ui/progress.tsx";
import { useCoach } from "../../ui/use-coach.ts";
import { ExplorePlan } from "../openers/explore-plan.tsx";
import { FittingWords } from "./fitting-words.tsx";
import { BestGuess, OtherGuesses } from "./suggestions.tsx";

const lists = new Map<string, Request<"solve">["lists"]>();

function requestFor(puzzles: Puzzle[], odds: OddsName): Request<"solve"> {
  const { length, rows, language } = puzzles[0] as Puzzle;
  const key = [odds, length, language?.code].join();
  const loading =
    lists.get(key) ??
    listsForLength(length, platform.shelf, { odds, language, today: localDay(platform.clock()) });
  lists.set(key, loading);
  // The best opening takes minutes to prove, and the player is about to type their own.
  const time = rows.length > 0 ? { first: 150, second: 60_000 } : undefined;
  return { question: { kind: "solve", puzzles }, lists: loading, time };
}

function spoken(solved: Analysis): string {
  const { recommendation } = solved;
  const guess = recommendation?.advice.guess.toUpperCase() ?? "";
  return (
    describeSolution(t, solved) +
    (recommendation ? ` ${t.siteSolve.best({ ...recommendation, guess })}` : "")
  );
}

interface SolutionProps {
  puzzles: Puzzle[];
  odds: OddsName;
  /** The last guess, while its colours are the page's own start and not yet the player's. */
  unset: { guess: string; waiting: boolean; onConfirm(): void } | undefined;
  onPlay(guess: string): void;
}

export function SolutionPanels({ puzzles, odds, unset, onPlay }: SolutionProps) {
  const request = useMemo(() => requestFor(puzzles, odds), [puzzles, odds]);
  const { update, failure, stale, stop } = useCoach(unset?.waiting ? undefined : request);
  const begun = puzzles.some(({ rows }) => rows.length > 0);
  const title = begun ? t.siteSolve.bestNext() : t.siteSolve.bestOpening();
  // Colours that the player never gave can be neither advised on nor held against them.
  if (unset && (unset.waiting || failure)) {
    const ask = unset.waiting ? t.siteSolve.setColours : t.siteSolve.keepTapping;
    return (
      <Panel title={title}>
        <p role="status">{ask({ guess: unset.guess.toUpperCase() })}</p>
        <Button onClick={unset.onConfirm}>{t.siteSolve.asShown()}</Button>
      </Panel>
    );
  }
  const solved = update?.answer;
  const recommendation = solved?.recommendation;
  const isUnusual = !recommendation || solved.boards.some(({ widened }) => widened);
  return (
    <>
      <Panel title={title}>
        <p className="visually-hidden" role="status" data-stale={stale}>
          {solved && spoken(solved)}
        </p>
        {failure && !stale && <Notice problem>{failure}</Notice>}
        {!solved && (!failure || stale) && <Progress label={t.siteSolve.thinking()} />}
        {solved && isUnusual && <p>{describeSolution(t, solved)}</p>}
        {recommendation && (
          <BestGuess solved={solved} recommendation={recommendation} onPlay={onPlay} />
        )}
        {recommendation && begun && (
          <OtherGuesses solved={solved} recommendation={recommendation} onPlay={onPlay} />
        )}
        {recommendation?.advice.plan && puzzles.length === 1 && !stale && (
          <ExplorePlan
            recommendation={recommendation}
            puzzle={puzzles[0] as Puzzle}
            lists={request.lists}
          />
        )}
        {recommendation && solved.knowledge && (
          <Note>{describeKnowledge(t, solved.knowledge)}</Note>
        )}
        {begun && update?.thinking && (
          <Progress label={t.siteSolve.looking()} share={update.done}>
            <Button onClick={stop}>{t.siteSolve.stop()}</Button>
          </Progress>
        )}
      </Panel>
      {begun &&
        solved?.boards.map(
          (board, i) =>
            !board.solved && (
              <FittingWords
                key={`${i} ${board.words.length}`}
                board={board}
                number={solved.boards.length > 1 ? i + 1 : undefined}
              />
            ),
        )}
    </>
  );
}
