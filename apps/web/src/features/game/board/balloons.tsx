import type { Status } from "@wordie/core";
import { t } from "../../../platform/translator.ts";
import styles from "./balloons.module.css";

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
const HEAD = "M116 124h8a3 3 0 0 1 3 3v12a10 10 0 0 1-10 10h-7a3 3 0 0 1-3-3v-12a10 10 0 0 1 9-10z";

/** The gentle picture: each miss lets a balloon go. */
export function Balloons(props: { misses: number; limit: number; status: Status }) {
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
      <path className={styles.head} d={HEAD} />
      <path
        className={styles.face}
        d={`M113 133v1M121 133v1${status === "won" ? "M112 139q5 7 10 0z" : "M113 140q4 3 8 0"}`}
      />
    </svg>
  );
}
