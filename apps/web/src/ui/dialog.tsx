import {
  type ComponentProps,
  type ComponentType,
  lazy,
  type ReactNode,
  Suspense,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
} from "react";
import { t } from "../platform/translator.ts";
import { Button } from "./button.tsx";
import styles from "./dialog.module.css";
import { Icon } from "./icon.tsx";

interface SheetProps extends ComponentProps<"dialog"> {
  title: string;
  /** Buttons that stay in view while the rest scrolls. One of type `submit` closes the dialog. */
  actions?: ReactNode;
  /** Keeps one height while its content changes. */
  tall?: boolean;
}

/** A dialog is about what was on screen when it opened, so it does not outlast Back or Forward. */
function closeOnLeaving(dialog: HTMLDialogElement | null | undefined): () => void {
  const stop = new AbortController();
  for (const type of ["popstate", "pagehide"]) addEventListener(type, () => dialog?.close(), stop);
  return () => stop.abort();
}

/** A dialog that is closed until its `showModal` is called, and can close with no script. */
export function Sheet({ title, actions, tall, children, ...props }: SheetProps) {
  const titleId = useId();
  // iOS has no `closedby`. The contents fill the dialog, so only its backdrop is ever the target.
  const pressedOutside = useRef(false);
  const top = useRef<HTMLFormElement>(null);
  useEffect(() => closeOnLeaving(top.current?.closest("dialog")), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      className={styles.dialog}
      aria-labelledby={titleId}
      onPointerDown={({ target, currentTarget }) => {
        pressedOutside.current = target === currentTarget;
      }}
      onClick={({ target, currentTarget }) => {
        if (pressedOutside.current && target === currentTarget) currentTarget.close();
      }}
      data-tall={tall}
      {...props}
    >
      <form ref={top} method="dialog" className={styles.top}>
        <h2 id={titleId}>{title}</h2>
        <Button type="submit" variant="quiet" aria-label={t.site.close()}>
          <Icon name="close" />
        </Button>
      </form>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section className={styles.body} tabIndex={0} aria-labelledby={titleId}>
        {children}
      </section>
      {actions && (
        <form method="dialog" className={styles.actions}>
          {actions}
        </form>
      )}
    </dialog>
  );
}

interface DialogProps extends Pick<SheetProps, "title" | "actions" | "tall" | "children"> {
  onClose(): void;
}

/** A modal dialog, open for as long as it is rendered. `data-autofocus` asks for the focus. */
export function Dialog({ onClose, ...props }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    // Closing before it leaves the page is what hands the focus back.
    return () => dialog?.close();
  }, []);
  return <Sheet ref={ref} onClose={(event) => event.currentTarget.open || onClose()} {...props} />;
}

function Unavailable({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t.site.notLoaded.title()} onClose={onClose}>
      <p>{t.site.notLoaded.advice()}</p>
    </Dialog>
  );
}

/** A dialog whose code is fetched when it first opens. If that fails, the game goes on. */
export function lazyDialog<Props extends { onClose(): void }>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const Loaded = lazy<ComponentType<Props>>(async () => ({
    default: await load().catch(() => Unavailable),
  }));
  return (props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
