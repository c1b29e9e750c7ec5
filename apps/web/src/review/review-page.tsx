"use client";

import { useEffect } from "react";
import { warmUp } from "../coach/workers.ts";
import { usePuzzleFields } from "../options/puzzle-options.tsx";
import { SavedReview } from "./saved-review.tsx";
import { TypedReview } from "./typed-review.tsx";

/** The saved game that the address names, else a form for one played elsewhere. */
export function ReviewPage() {
  const [fields, change] = usePuzzleFields();
  useEffect(() => void warmUp(), []);
  if (!fields) return null;
  const id = new URLSearchParams(location.search).get("id");
  const typed = <TypedReview fields={fields} change={change} />;
  return id ? <SavedReview id={id} instead={typed} /> : typed;
}
