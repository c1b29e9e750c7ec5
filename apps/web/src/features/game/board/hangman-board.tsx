import type { HangmanView, Status } from "@wordie/core";
import { hangmanSlotsOf } from "@wordie/core/rules";
import { describeTurns } from "@wordie/messages";
import type { GameState } from "@wordie/play/game";
import { type CSSProperties, useState } from "react";
import { t } from "../../../platform/translator.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { TextField } from "../../../ui/field.tsx";
import styles from "./hangman-board.module.css";
import { HiddenWord } from "./hidden-word.tsx";

/** From the last to go to the first. Any limit shares out these eight. */
const BUNCH = [
  [100, 72],
  [72, 66],
  [128, 66],
  [86, 36],
  [114, 36],
  [48, 52],
  [152, 52],
  [100, 18],
] as const;

const CHILD = "M118 150v20m0 0-7 15m7-15 7 15M118 156l-18-14m18 14 13 8";
const FLYER_HEAD =
  "M116 124h8a3 3 0 0 1 3 3v12a10 10 0 0 1-10 10h-7a3 3 0 0 1-3-3v-12a10 10 0 0 1 9-10z";

/** The gentle picture: each miss lets a balloon go. */
function Balloons(props: { misses: number; limit: number; status: Status }) {
  const { misses, limit, status } = props;
  const left = status === "lost" ? 0 : limit - misses;
  const held = Math.min(Math.ceil((left / limit) * BUNCH.length), BUNCH.length - Math.sign(misses));
  return (
    <svg
      className={styles.balloons}
      viewBox="0 0 200 196"
      role="img"
      aria-label={t.siteGame.board.balloons({ left, limit })}
    >
      <circle className={styles.sun} cx="100" cy="104" r="80" />
      {BUNCH.map(([x, y], i) => (
        <g key={`${x} ${y}`} className={styles.balloon} data-gone={i >= held} data-colour={i % 3}>
          <path d={`M${x} ${y + 16}Q${x} 110 100 142`} />
          <ellipse cx={x} cy={y} rx="14" ry="16" />
        </g>
      )).reverse()}
      <path className={styles.line} d={`${CHILD}M10 187h180`} />
      <path className={styles.head} d={FLYER_HEAD} />
      <path
        className={styles.face}
        d={`M113 133v1M121 133v1${status === "won" ? "M112 139q5 7 10 0z" : "M113 140q4 3 8 0"}`}
      />
    </svg>
  );
}

const HEAD =
  "M133 50h13a4 4 0 0 1 4 4v17a13 13 0 0 1-13 13h-13a4 4 0 0 1-4-4V63a13 13 0 0 1 13-13z";
const BODY = "M135 84v42";
const LEGS = ["M135 126q-10 12-13 29l-6 1", "M135 126q10 12 13 29l6 1"];

/** In the order they are drawn. Any limit shares out these strokes, a fraction at a time. */
const STROKES = [
  "M135 22v28",
  HEAD,
  BODY,
  "M135 95q-14 6-20 22",
  "M135 95q14 6 20 22",
  ...LEGS,
  "M125 87q10 5 20 0",
];

const FACES = {
  playing: "M129 64v2M141 64v2M131 75h8",
  lost: "M126.5 62l5 5m0-5-5 5M138.5 62l5 5m0-5-5 5M131 76q4-4 8 0",
  won: "M129 63v2M141 63v2M129 72q6 7 12 0",
};

function Freed() {
  return (
    <g className={styles.freed}>
      <path d={[BODY, ...LEGS, "M135 98q-17-2-25-20M135 98q17-2 25-20"].join("")} />
      <path d={HEAD} className={styles.gallowsHead} />
      <path d={FACES.won} className={styles.gallowsFace} />
    </g>
  );
}

function Gallows(props: { misses: number; limit: number; status: Status }) {
  const { misses, limit, status } = props;
  const drawn = status === "lost" ? STROKES.length : (misses / limit) * STROKES.length;
  return (
    <svg
      className={styles.gallows}
      viewBox="0 0 200 196"
      role="img"
      aria-label={t.siteGame.board.gallows({ misses, limit })}
      data-status={status}
    >
      <circle className={styles.gallowsSun} cx="112" cy="100" r="80" />
      <path
        className={styles.wood}
        d="M48 184V18M36 22h112M48 58l36-36M48 160l-20 24M48 160l20 24"
      />
      <path className={styles.ground} d="M10 187h180" />
      <path
        className={styles.grass}
        d="M172 184q0-16 15-18 1 16-15 18zM169 184q-11-1-11-12 11 1 11 12z"
      />
      {status === "won" ? (
        <Freed />
      ) : (
        <g className={styles.figure}>
          <path className={styles.ghost} d={STROKES.slice(0, -1).join("")} />
          {STROKES.map((stroke, i) => (
            <path
              key={stroke}
              d={stroke}
              pathLength={1}
              className={stroke === HEAD && drawn >= 2 ? styles.gallowsHead : undefined}
              style={{
                strokeDasharray: "1 2",
                strokeDashoffset: drawn > i ? Math.max(i + 1 - drawn, 0) : 1.05,
              }}
            />
          ))}
          {drawn >= 2 && <path d={FACES[status]} className={styles.gallowsFace} />}
        </g>
      )}
    </svg>
  );
}

function WholeWord({ onGuess, onClose }: { onGuess(word: string): void; onClose(): void }) {
  const [word, setWord] = useState("");
  return (
    <Dialog title={t.siteGame.board.whole()} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onGuess(word);
          onClose();
        }}
      >
        <TextField
          label={t.siteGame.board.wholeLabel()}
          note={t.siteGame.board.wholeNote()}
          value={word}
          required
          data-autofocus
          onChange={(event) => setWord(event.target.value)}
          action={
            <Button type="submit" variant="primary">
              {t.siteGame.board.wholeAction()}
            </Button>
          }
        />
      </form>
    </Dialog>
  );
}

export interface HangmanIntents {
  clue(): void;
  guess(word: string): void;
}

export function HangmanBoard(props: {
  view: HangmanView;
  state: GameState;
  intents: HangmanIntents;
}) {
  const { view, state, intents } = props;
  const { rules, shown, guesses, turnsLeft, status } = view;
  const [isSpelling, setSpelling] = useState(false);
  const picture = { misses: rules.guesses - turnsLeft, limit: rules.guesses, status };
  return (
    <section
      className={styles.hangman}
      aria-label={t.siteGame.board.one()}
      style={{ "--letters": shown.length } as CSSProperties}
    >
      <div className={styles.picture}>
        <Gallows {...picture} />
        <Balloons {...picture} />
        <div className={styles.asks}>
          {state.game?.offersClue && (
            <Button onClick={intents.clue}>{t.siteGame.board.clue()}</Button>
          )}
          {rules.whole && status === "playing" && (
            <Button onClick={() => setSpelling(true)}>{t.siteGame.board.whole()}</Button>
          )}
        </div>
      </div>
      <p className={styles.left}>{status === "playing" && describeTurns(t, view)}</p>
      <div className={styles.word}>
        {state.game && (
          <HiddenWord places={hangmanSlotsOf(view)} fresh={guesses.length > state.earlier} />
        )}
      </div>
      {isSpelling && <WholeWord onGuess={intents.guess} onClose={() => setSpelling(false)} />}
    </section>
  );
}
