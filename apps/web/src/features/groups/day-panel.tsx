/** A day's puzzles: who has played, their squares, and for one who has finished, their letters. */
import { type Day, GAMES, type Mark } from "@wordie/core";
import { type LeagueGame, titleOfLeagueGame } from "@wordie/core/league";
import { groupsText, listed, spellDay } from "@wordie/messages";
import { siteGroupsText } from "@wordie/messages/site";
import {
  describeOutcome,
  type Group,
  type GroupPuzzle,
  type MemberGame,
} from "@wordie/play/groups";
import { codeOf } from "@wordie/play/review";
import { useState } from "react";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { Tile, TileRow } from "../../ui/tile.tsx";
import { upTo } from "../../ui/up-to.ts";
import styles from "./groups.module.css";

interface RowProps {
  marks: string;
  letters: readonly string[];
  isHangman: boolean;
}

function Row({ marks, letters, isHangman }: RowProps) {
  if (!isHangman && letters.length === marks.length) {
    return <TileRow letters={letters.join("")} marks={marks} />;
  }
  const [placed, elsewhere] = [marks.split("G").length - 1, marks.split("Y").length - 1];
  const label = isHangman
    ? siteGroupsText(t).hits({ hits: placed, misses: marks.length - placed })
    : siteGroupsText(t).squares({ placed, elsewhere });
  const spoken = isHangman ? letters.map((letter) => letter.toUpperCase()) : [];
  return (
    <span
      className={styles.squares}
      role="img"
      aria-label={[label, ...spoken].join(" ")}
      data-marks={marks}
    >
      {upTo(marks.length).map((place) => (
        <Tile
          key={place}
          mark={marks[place] as Mark}
          letter={spoken[place]?.length === 1 ? spoken[place] : ""}
        />
      ))}
    </span>
  );
}

function Played({ game, played }: { game: LeagueGame; played: MemberGame }) {
  const { name, marks, guesses = [], review } = played;
  const isHangman = game.startsWith("hangman");
  const rows = marks.map((row, turn) => ({
    ...{ turn, marks: row },
    letters: isHangman ? guesses : [...(guesses[turn] ?? "")],
  }));
  return (
    <li>
      <b translate="no" dir="auto">
        {name}
      </b>
      <small>{describeOutcome(t, game, played)}</small>
      {rows.map(({ turn, ...row }) => (
        <Row key={turn} {...row} isHangman={isHangman} />
      ))}
      {review && (
        <a
          href={`${hrefOf("review")}#game=${codeOf(review)}`}
          aria-label={siteGroupsText(t).reviewOf({ name })}
        >
          {siteGroupsText(t).review()}
        </a>
      )}
    </li>
  );
}

/** Where the viewer can finish a puzzle: here, or for the Times' game by bringing it to the coach. */
function hrefOfPuzzle({ game, day }: GroupPuzzle): string | undefined {
  const [name, language = "en"] = game.split("-");
  const own = GAMES.find((one) => one === name);
  if (own) return hrefOf(own, { daily: day, language });
  return game === "wordle" ? hrefOf("review") : undefined;
}

function Puzzle({ puzzle, group }: { puzzle: GroupPuzzle; group: Group }) {
  const { game, played, waiting, withholds } = puzzle;
  const [text, title] = [groupsText(t), titleOfLeagueGame(game)];
  const href = waiting.includes(group.you.name) && hrefOfPuzzle(puzzle);
  return (
    <div className={styles.puzzle}>
      <h3>{title}</h3>
      <ul className={styles.played}>
        {played.map((one) => (
          <Played key={one.name} game={game} played={one} />
        ))}
      </ul>
      {waiting.length > 0 && <Note>{text.waiting({ names: listed(t, waiting) })}</Note>}
      {withholds && <Note>{game === "wordle" ? text.withheldWordle() : text.withheld()}</Note>}
      {href && (
        <LinkButton variant="primary" href={href}>
          {game === "wordle" ? siteGroupsText(t).bring() : siteGroupsText(t).play({ title })}
        </LinkButton>
      )}
    </div>
  );
}

export function DayPanel({ group }: { group: Group }) {
  const [chosen, choose] = useState<Day>();
  const { today, results } = group;
  const day = chosen ?? today;
  const puzzles = group.puzzlesOn(day);
  const days = [...new Set([today, ...results.map((result) => result.day)])].sort();
  const steps = [
    ["‹", siteGroupsText(t).earlier(), days.findLast((other) => other < day)],
    ["›", siteGroupsText(t).later(), days.find((other) => other > day)],
  ] as const;
  const action = days.length > 1 && (
    <span className={styles.steps}>
      {steps.map(([sign, label, to]) => (
        <Button
          key={sign}
          aria-label={label}
          aria-disabled={!to}
          onClick={() => to && choose(to === today ? undefined : to)}
        >
          {sign}
        </Button>
      ))}
    </span>
  );
  return (
    <Panel
      title={day === today ? groupsText(t).today() : spellDay(t, day, { dateStyle: "medium" })}
      action={action}
    >
      {puzzles.map((puzzle) => (
        <Puzzle key={puzzle.game} puzzle={puzzle} group={group} />
      ))}
      {puzzles.length === 0 && (
        <>
          <p>{results.length > 0 ? groupsText(t).nobodyYet() : groupsText(t).noResults()}</p>
          <LinkButton href={hrefOf("wordie", { daily: day })}>
            {siteGroupsText(t).playDaily()}
          </LinkButton>
        </>
      )}
    </Panel>
  );
}
