import type { View } from "@wordie/core";
import { useEffect, useState } from "react";

/** Whether to show the result. After a last guess it waits for the tiles to turn over. */
export function useEnded(view: View, justEnded: boolean): boolean {
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    if (!justEnded) return;
    const still = matchMedia("(prefers-reduced-motion)").matches;
    const timer = setTimeout(() => setWaited(true), still ? 300 : 1100);
    return () => {
      clearTimeout(timer);
      setWaited(false);
    };
  }, [justEnded]);
  return view.status !== "playing" && (waited || !justEnded || view.gaveUp);
}
