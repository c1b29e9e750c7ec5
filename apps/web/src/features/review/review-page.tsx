"use client";

import { useEffect } from "react";
import { warmUp } from "../../platform/workers/coach.ts";
import { usePuzzleFields } from "../../ui/puzzle-options.tsx";
import { useFragment } from "../../ui/use-fragment.ts";
import { SavedReview } from "./saved-review.tsx";
import { SharedReview } from "./shared-review.tsx";
import { TypedReview } from "./typed-review.tsx";

/** The saved or shared game that the address names, else a form for one played elsewhere. */
export function ReviewPage() {
  const [fields, change] = usePuzzleFields();
  const code = useFragment("game");
  useEffect(() => void warmUp(), []);
  if (!fields) return null;
  const id = new URLSearchParams(location.search).get("id");
  const typed = <TypedReview fields={fields} change={change} />;
  if (code !== null) return <SharedReview key={code} code={code} instead={typed} />;
  return id ? <SavedReview id={id} instead={typed} /> : typed;
}
