/** The other players' games in a race, as colours with no letters. */
import type { Mark } from "@wordie/core";
import type { Progress, RoomPlayer, RoundView } from "@wordie/core/rooms";
import { siteRoomsText } from "@wordie/messages/site";
import { type CSSProperties, memo } from "react";
import { t } from "../../platform/translator.ts";
import { Tile } from "../../ui/tile.tsx";
import { upTo } from "../../ui/up-to.ts";
import { useSize } from "../../ui/use-size.ts";
import { Name } from "./players.tsx";
import styles from "./rivals.module.css";

interface Grid {
  columns: number;
  rows: number;
}

const HANGMAN: Grid = { columns: 6, rows: 3 };
const MOST_ROWS = 6;

function gridOf({ board }: RoundView): Grid {
  if (board.kind === "hangman") return HANGMAN;
  const { length, boards, turns } = board.rules;
  return { columns: length, rows: boards > 1 ? boards : Math.min(turns ?? MOST_ROWS, MOST_ROWS) };
}

/** Hangman's hits and misses in lines; one board's rows; or the latest row of each of several. */
function rowsOf({ turns }: Progress, isHangman: boolean): string[] {
  if (isHangman) return turns.join("").match(RegExp(`.{1,${HANGMAN.columns}}`, "g")) ?? [];
  const [first = []] = turns;
  if (first.length === 1) return turns.map(([marks]) => marks ?? "");
  return first.map((_, board) => turns.findLast((turn) => turn[board])?.[board] ?? "");
}

/** In pixels: a card's tile with its gap, and the space between cards. */
const STEP = { least: 7, besideBoard: 40, largest: 96 };
const GAP = 4;

/** As in rivals.module.css: a card's padding, and its name's height, for a given step. */
const paddingOf = (step: number) => step * 0.3;
const nameOf = (step: number) => Math.max(14, step * 0.95);

/** The columns of cards that give the largest tiles. Where none fit, the smallest, which scroll. */
function fitCards(
  size: { width: number; height: number },
  count: number,
  grid: Grid,
  largest: number,
) {
  const across = (step: number) =>
    Math.floor((size.width + GAP) / (step * grid.columns + 2 * paddingOf(step) + GAP));
  const down = (step: number) =>
    Math.floor((size.height + GAP) / (step * grid.rows + 2 * paddingOf(step) + nameOf(step) + GAP));
  let step = largest;
  while (step > STEP.least && across(step) * down(step) < count) step -= 0.5;
  const fits = across(step) * down(step) >= count;
  const lines = Math.ceil(count / Math.max(across(step), 1));
  return { step, fits, columns: Math.ceil(count / lines) };
}

/** How near a game is to a win, where there is room for only some. */
function nearness({ status, turns }: Progress, isHangman: boolean): number {
  if (status !== "playing") return status === "won" ? 1000 - turns.length : -1;
  const marks = (isHangman ? turns : turns.slice(-1)).join("");
  return marks.replace(/[^G]/g, "").length * 2 + marks.replace(/[^Y]/g, "").length;
}

interface CardProps extends Grid {
  progress: Progress;
  player: RoomPlayer;
  isHangman: boolean;
}

/** One rival's guess redraws one card, of up to a hundred. */
const Card = memo(function Card({ progress, player, isHangman, columns, rows }: CardProps) {
  const { status, turns } = progress;
  const all = rowsOf(progress, isHangman);
  const first = Math.max(all.length - rows, 0);
  return (
    <li className={styles.card} data-status={status}>
      <Name player={player} />
      <span className="visually-hidden">
        {siteRoomsText(t).round.progress({ turns: turns.length, status })}
      </span>
      {upTo(rows).map((row) => {
        const marks = all[first + row];
        return (
          <span key={first + row} className={styles.row} data-rival-marks={marks}>
            {upTo(columns).map((place) => (
              <Tile key={place} mark={marks?.[place] as Mark} />
            ))}
          </span>
        );
      })}
    </li>
  );
});

interface RivalsProps {
  rivals: readonly Progress[];
  round: RoundView;
  players: readonly RoomPlayer[];
  /** Then no card is larger than the player's own board. */
  besideBoard: boolean;
}

export function Rivals({ rivals, round, players, besideBoard }: RivalsProps) {
  const [ref, size] = useSize<HTMLElement>();
  const grid = gridOf(round);
  const isHangman = round.board.kind === "hangman";
  const fit =
    size && fitCards(size, rivals.length, grid, besideBoard ? STEP.besideBoard : STEP.largest);
  const shown = fit?.fits
    ? rivals
    : rivals.toSorted((one, other) => nearness(other, isHangman) - nearness(one, isHangman));
  const shape = { "--step": `${fit?.step}px`, "--cards": fit?.columns, "--letters": grid.columns };
  return (
    <section
      ref={ref}
      className={styles.rivals}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      aria-label={siteRoomsText(t).round.rivals()}
    >
      {fit && (
        <ul style={shape as CSSProperties}>
          {shown.map((progress) => {
            const player = players.find(({ seat }) => seat === progress.seat);
            const card = player && { ...grid, progress, player, isHangman };
            return card && <Card key={progress.seat} {...card} />;
          })}
        </ul>
      )}
    </section>
  );
}
