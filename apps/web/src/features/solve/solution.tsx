import { localDay } from "@wordie/core";
import {
  type Analysis,
  listsForLength,
  type OddsName,
  type Puzzle,
  type Recommendation,
  type SolvedBoard,
  type Suggestion,
  shownChances,
  withAllWords,
} from "@wordie/core/coach";
import {
  coachText,
  describeBestGuess,
  describeKnowledge,
  describeOptimum,
  describePlan,
  describeProof,
  describePurpose,
  describeRole,
  describeSolution,
  describeUnplanned,
  describeWithheld,
  labelOf,
  percent,
} from "@wordie/messages";
import { siteSolveText } from "@wordie/messages/site";
import type { Request } from "@wordie/play/coach";
import { type CSSProperties, useMemo, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Notice, Progress } from "../../ui/notice.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { Tile } from "../../ui/tile.tsx";
import { useCoach } from "../../ui/use-coach.ts";
import { ExplorePlan } from "../openers/explore-plan.tsx";
import styles from "./solve.module.css";

const AT_FIRST = 48;
const AT_A_TIME = 500;

function More({ hidden, onMore }: { hidden: number; onMore(): void }) {
  const count = Math.min(hidden, AT_A_TIME);
  return hidden > 0 && <Button onClick={onMore}>{siteSolveText(t).showMore({ count })}</Button>;
}

function Rarer({ words }: { words: string[] }) {
  const [shown, setShown] = useState(AT_FIRST);
  return (
    <>
      <Note>
        <b>{coachText(t).rarer({ count: words.length })}</b>{" "}
        <span translate="no">{words.slice(0, shown).join(", ")}</span>
      </Note>
      <More hidden={words.length - shown} onMore={() => setShown(shown + AT_A_TIME)} />
    </>
  );
}

function Withheld({ board, onShowAll }: { board: SolvedBoard; onShowAll(): void }) {
  const note = describeWithheld(t, board);
  return (
    note && (
      <>
        <Note>{note}</Note>
        <Button onClick={onShowAll}>{siteSolveText(t).allWords()}</Button>
      </>
    )
  );
}

/** `number` is the board's, where there are several. */
function FittingWords({
  board,
  number,
  onShowAll,
}: {
  board: SolvedBoard;
  number?: number;
  onShowAll(): void;
}) {
  const { words, past, rarer } = board;
  const chances = shownChances(board);
  const [shown, setShown] = useState(AT_FIRST);
  const wasAnswer = new Set(past);
  const count = words.length;
  const key = [
    count > 1 && siteSolveText(t).order({ weighed: chances !== undefined }),
    past.length > 0 && siteSolveText(t).dot(),
  ].filter(Boolean);
  const unplanned = describeUnplanned(t, board);
  const title = number
    ? siteSolveText(t).fittingBoard({ board: number, count })
    : siteSolveText(t).fitting({ count });
  return (
    <Panel title={title}>
      <ul className={styles.words} translate="no">
        {words.slice(0, shown).map((word, i) => (
          <li key={word} data-past={wasAnswer.has(word)}>
            {word}
            {chances && <small>{` ${percent(t, chances[i] ?? 0)}`}</small>}
            {wasAnswer.has(word) && (
              <span className="visually-hidden">{` ${siteSolveText(t).past()}`}</span>
            )}
          </li>
        ))}
      </ul>
      <More hidden={count - shown} onMore={() => setShown(shown + AT_A_TIME)} />
      {key.length > 0 && <Note>{key.join(" ")}</Note>}
      {!board.withheldLeads && <Withheld board={board} onShowAll={onShowAll} />}
      {rarer.length > 0 && <Rarer words={rarer} />}
      {unplanned && <Note>{unplanned}</Note>}
    </Panel>
  );
}

interface Props {
  solved: Analysis;
  recommendation: Recommendation;
  onPlay(guess: string): void;
}

function BestGuess({ solved, recommendation, onPlay }: Props) {
  const { advice, settled } = recommendation;
  const label = labelOf(recommendation, solved);
  const { guess } = advice;
  const notes = [
    describePurpose(t, advice),
    describeOptimum(t, recommendation),
    !settled && coachText(t).mayChange(),
  ].filter(Boolean);
  return (
    <div className={styles.best} style={{ "--length": guess.length } as CSSProperties}>
      <button
        type="button"
        aria-label={siteSolveText(t).addGuess({ guess })}
        onClick={() => onPlay(guess)}
      >
        {Array.from(guess, (letter, place) => (
          <Tile key={place} letter={letter} />
        ))}
      </button>
      <p>
        <b data-proven={label === "possible" || label === "familiar"}>{describeProof(t, label)}</b>{" "}
        <span>{describePlan(t, advice, solved)}</span>
      </p>
      {notes.length > 0 && <Note>{notes.join(" ")}</Note>}
    </div>
  );
}

function OtherGuesses({ solved, recommendation: { winner, others }, onPlay }: Props) {
  function outcomeOf(other: Suggestion): string {
    const [plan, role] = [describePlan(t, other, solved), describeRole(t, other)];
    const outcome =
      plan && (other.plan?.proven ? plan : siteSolveText(t).unproven({ outcome: plan }));
    const both = outcome ? siteSolveText(t).other({ outcome, role }) : role;
    return other === winner ? siteSolveText(t).winner({ outcome: both }) : both;
  }
  const all = winner ? [winner, ...others] : others;
  return (
    all.length > 0 && (
      <ul className={styles.others} aria-label={siteSolveText(t).others()}>
        {all.map((other) => (
          <li key={other.guess}>
            <Button
              aria-label={siteSolveText(t).addGuess(other)}
              onClick={() => onPlay(other.guess)}
            >
              <span translate="no">{other.guess.toUpperCase()}</span>
            </Button>
            <span>{outcomeOf(other)}</span>
          </li>
        ))}
      </ul>
    )
  );
}

const lists = new Map<string, Request<"solve">["lists"]>();

export function requestFor(puzzles: Puzzle[], odds: OddsName): Request<"solve"> {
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
  const says = describeSolution(t, solved);
  return recommendation ? `${says} ${describeBestGuess(t, recommendation, solved)}` : says;
}

export interface SolutionProps {
  puzzles: Puzzle[];
  odds: OddsName;
  /** The last guess, while its colours are the page's own start and not yet the player's. */
  unset: { guess: string; waiting: boolean; onConfirm(): void } | undefined;
  onPlay(guess: string): void;
}

/** Colours that the player never gave can be neither advised on nor held against them. */
export function UnsetColours(props: { title: string } & NonNullable<SolutionProps["unset"]>) {
  const ask = props.waiting ? siteSolveText(t).setColours : siteSolveText(t).keepTapping;
  return (
    <Panel title={props.title}>
      <p role="status">{ask({ guess: props.guess.toUpperCase() })}</p>
      <Button onClick={props.onConfirm}>{siteSolveText(t).asShown()}</Button>
    </Panel>
  );
}

export function SolutionPanels({ puzzles, odds, unset, onPlay }: SolutionProps) {
  // The request holds for these rows alone, so that no later word is shown unasked.
  const [showsAllFor, setShowsAllFor] = useState<Puzzle[]>();
  const showAll = () => setShowsAllFor(puzzles);
  const showsAll = showsAllFor === puzzles;
  const request = useMemo(() => {
    const usual = requestFor(puzzles, odds);
    return showsAll ? { ...usual, lists: Promise.resolve(usual.lists).then(withAllWords) } : usual;
  }, [puzzles, odds, showsAll]);
  const { update, failure, stale, stop } = useCoach(unset?.waiting ? undefined : request);
  const begun = puzzles.some(({ rows }) => rows.length > 0);
  const title = begun ? siteSolveText(t).bestNext() : siteSolveText(t).bestOpening();
  if (unset && (unset.waiting || failure)) return <UnsetColours title={title} {...unset} />;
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
        {!solved && (!failure || stale) && <Progress label={siteSolveText(t).thinking()} />}
        {solved && isUnusual && <p>{describeSolution(t, solved)}</p>}
        {recommendation && (
          <BestGuess solved={solved} recommendation={recommendation} onPlay={onPlay} />
        )}
        {recommendation &&
          solved.boards.map(
            (board, i) =>
              board.withheldLeads && <Withheld key={i} board={board} onShowAll={showAll} />,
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
          <Progress label={siteSolveText(t).looking()} share={update.done}>
            <Button onClick={stop}>{siteSolveText(t).stop()}</Button>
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
                onShowAll={showAll}
                number={solved.boards.length > 1 ? i + 1 : undefined}
              />
            ),
        )}
    </>
  );
}
