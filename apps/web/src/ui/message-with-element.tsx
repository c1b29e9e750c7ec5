import type { ReactNode } from "react";

/** Unicode's own stand-in for an object within text. */
const SLOT = "\ufffc";

/** A whole sentence with an element in it, wherever the language puts that. */
export function MessageWithElement(props: { message(slot: string): string; children: ReactNode }) {
  const [before, after] = props.message(SLOT).split(SLOT);
  return (
    <>
      {before}
      {props.children}
      {after}
    </>
  );
}
