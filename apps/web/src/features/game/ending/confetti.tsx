import type { CSSProperties } from "react";
import { upTo } from "../../../ui/up-to.ts";
import styles from "./confetti.module.css";

/** Multiples of an irrational number, which scatter evenly with no need for chance. */
const scatter = (i: number, by: number) => ((i * by) % 1).toFixed(3);

/** A shower of leaves and seeds. */
export function Confetti() {
  return (
    <div className={styles.confetti} aria-hidden data-confetti>
      {upTo(48).map((i) => (
        <i
          key={i}
          style={{ "--x": scatter(i, Math.SQRT2), "--t": scatter(i, Math.E) } as CSSProperties}
        />
      ))}
    </div>
  );
}
