import type { ComponentProps, ReactNode } from "react";
import { t } from "../platform/translator.ts";
import styles from "./button.module.css";
import { Icon } from "./icon.tsx";

interface Look {
  variant?: "primary" | "plain" | "quiet" | "danger";
}

export function Button({ variant = "plain", ...props }: Look & ComponentProps<"button">) {
  return <button type="button" className={styles.button} data-variant={variant} {...props} />;
}

export function LinkButton({ variant = "plain", ...props }: Look & ComponentProps<"a">) {
  return <a className={styles.button} data-variant={variant} {...props} />;
}

/** Buttons that share a line, and wrap where it is too short. */
export function ButtonRow({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}

/** A cross that puts away the message beside it. */
export function Dismiss({
  label = t.site.dismiss(),
  onClick,
}: {
  label?: string;
  onClick(): void;
}) {
  return (
    <Button variant="quiet" aria-label={label} onClick={onClick}>
      <Icon name="close" />
    </Button>
  );
}
