"use client";

import { type ReactNode, useEffect } from "react";
import { t } from "../platform/translator.ts";
import styles from "./page.module.css";
import { DISABLED_UNTIL_RUNNING } from "./page-state.ts";

/** The built pages have English titles. */
export function useTitle(title: string): void {
  useEffect(() => {
    if (t.language === "en") return;
    const apply = () => {
      if (document.title !== title) document.title = title;
    };
    apply();
    // Next hydrates its own title apart from the page, and if that comes later it is English again.
    const observer = new MutationObserver(apply);
    observer.observe(document.head, { subtree: true, childList: true, characterData: true });
    return () => observer.disconnect();
  }, [title]);
}

/** A page that scrolls, in one readable column. */
export function Page(props: { title: string; lead?: ReactNode; children?: ReactNode }) {
  useTitle(t.sitePages.titleOf({ page: props.title }));
  return (
    <main className={styles.page}>
      <div>
        <h1>{props.title}</h1>
        {props.lead && <p className={styles.lead}>{props.lead}</p>}
      </div>
      {/* What was typed or pressed before the scripts ran would be lost. */}
      <fieldset role="none" className={styles.controls} {...DISABLED_UNTIL_RUNNING}>
        {props.children}
      </fieldset>
    </main>
  );
}
