import type { Status } from "@wordie/core";
import { t } from "../../../platform/translator.ts";
import styles from "./gallows.module.css";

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
      <path d={HEAD} className={styles.head} />
      <path d={FACES.won} className={styles.face} />
    </g>
  );
}

export function Gallows(props: { misses: number; limit: number; status: Status }) {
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
      <circle className={styles.sun} cx="112" cy="100" r="80" />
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
              className={stroke === HEAD && drawn >= 2 ? styles.head : undefined}
              style={{
                strokeDasharray: "1 2",
                strokeDashoffset: drawn > i ? Math.max(i + 1 - drawn, 0) : 1.05,
              }}
            />
          ))}
          {drawn >= 2 && <path d={FACES[status]} className={styles.face} />}
        </g>
      )}
    </svg>
  );
}
