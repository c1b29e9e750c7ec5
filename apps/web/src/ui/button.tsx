import type { ComponentProps } from "react";
import styles from "./button.module.css";

interface Look {
  variant?: "primary" | "plain" | "quiet" | "danger";
}

export function Button({ variant = "plain", ...props }: Look & ComponentProps<"button">) {
  return <button type="button" className={styles.button} data-variant={variant} {...props} />;
}

export function LinkButton({ variant = "plain", ...props }: Look & ComponentProps<"a">) {
  return <a className={styles.button} data-variant={variant} {...props} />;
}
