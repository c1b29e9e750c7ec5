"use client";

import { type ReactNode, useEffect, useState } from "react";
import { setLanguage } from "../../platform/translator.ts";

const isForeign = () => typeof document !== "undefined" && document.documentElement.lang !== "en";

/**
 * Pages are built in English. For another language React is told to leave that, which is hidden,
 * as it is; and it draws the page afresh, and for the first time, once the messages have loaded.
 */
export function Translated({ children }: { children: ReactNode }) {
  const [stage, setStage] = useState(() => (isForeign() ? "loading" : "built"));
  useEffect(() => {
    if (stage !== "loading") return;
    setLanguage(document.documentElement.lang)
      .catch(() => document.documentElement.setAttribute("lang", "en"))
      .then(() => setStage("loaded"));
  }, [stage]);
  if (stage === "loading") {
    // Empty HTML only stops hydration.
    return <div dangerouslySetInnerHTML={{ __html: "" }} suppressHydrationWarning />;
  }
  return (
    <div key={stage} data-text={stage}>
      {children}
    </div>
  );
}
