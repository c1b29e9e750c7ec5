"use client";

import { type ReactNode, useEffect, useState } from "react";
import { carryLanguage } from "../../platform/routes.ts";
import { languageHere, languages } from "../../platform/storage/preferences.ts";
import { setLanguage } from "../../platform/translator.ts";

/** The language of the address, where that is not the player's own. */
function visitingIn(): string | undefined {
  const here = languageHere();
  return here === (languages.get().language ?? "en") ? undefined : here;
}

const isForeign = () =>
  typeof document !== "undefined" && (document.documentElement.lang !== "en" || visitingIn());

/**
 * Pages are built in English. For another language React is told to leave that, which is hidden,
 * as it is; and it draws the page afresh, and for the first time, once the messages have loaded.
 */
export function Translated({ children }: { children: ReactNode }) {
  const [stage, setStage] = useState(() => (isForeign() ? "loading" : "built"));
  useEffect(() => {
    if (stage !== "loading") return;
    const language = visitingIn();
    if (language) carryLanguage(language);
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
