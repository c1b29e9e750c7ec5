import type { ComponentProps } from "react";
import styles from "./scroller.module.css";

/** Centres rows that fit, and scrolls those that don't, so that the page never has to. */
export function Scroller(props: ComponentProps<"section">) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
  return <section className={styles.scroller} tabIndex={0} {...props} />;
}
