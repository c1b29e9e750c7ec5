import { insightsText } from "@wordie/messages";
import { lazy, Suspense, useEffect, useRef, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Notice } from "../../ui/notice.tsx";
import styles from "./insights.module.css";

const ID = "insights";

const Unavailable = (_: { version: unknown }) => (
  <Notice problem>{t.site.notLoaded.advice()}</Notice>
);

const Insights = lazy(() =>
  import("./insights.tsx").then(
    (loaded) => ({ default: loaded.Insights }),
    () => ({ default: Unavailable }),
  ),
);

/**
 * Nothing is fetched, read or graded until the section comes into view. The games are read again
 * whenever `version` is another value.
 */
export function LazyInsights({ version }: { version: unknown }) {
  const ref = useRef<HTMLDivElement>(null);
  const [isWanted, setWanted] = useState(false);
  useEffect(() => {
    // The section was not yet in the page when the browser looked for it.
    if (location.hash === `#${ID}`) ref.current?.scrollIntoView();
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setWanted(true);
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div id={ID} ref={ref} className={styles.section}>
      <h2>{insightsText(t).title()}</h2>
      <Suspense>{isWanted && <Insights version={version} />}</Suspense>
    </div>
  );
}
