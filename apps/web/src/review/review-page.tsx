"use client";

import { useEffect, useSyncExternalStore } from "react";
import { warmUp } from "../coach/workers.ts";
import { usePuzzleFields } from "../options/puzzle-options.tsx";
import { SavedReview } from "./saved-review.tsx";
import { SharedReview } from "./shared-review.tsx";
import { TypedReview } from "./typed-review.tsx";

function onHashChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

/** A shared game is in the fragment, which is never sent to the host. */
const sharedCode = () => new URLSearchParams(location.hash.slice(1)).get("game");

/** The saved or shared game that the address names, else a form for one played elsewhere. */
export function ReviewPage() {
  const [fields, change] = usePuzzleFields();
  const code = useSyncExternalStore(onHashChange, sharedCode, () => null);
  useEffect(() => void warmUp(), []);
  if (!fields) return null;
  const id = new URLSearchParams(location.search).get("id");
  const typed = <TypedReview fields={fields} change={change} />;
  if (code !== null) return <SharedReview key={code} code={code} instead={typed} />;
  return id ? <SavedReview id={id} instead={typed} /> : typed;
}
