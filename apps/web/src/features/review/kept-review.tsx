import { describeError, describeRules } from "@wordie/messages";
import type { ReactNode } from "react";
import { platform } from "../../platform/platform.ts";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { Grading } from "./grading.tsx";
import styles from "./review.module.css";

async function load(id: string) {
  const { keptSubject } = await import("@wordie/play/results");
  return keptSubject(platform.archive, id, platform).catch((error) => describeError(t, error));
}

/** A game that was played elsewhere, and kept. */
export function KeptReview({ id, instead }: { id: string; instead: ReactNode }) {
  const subject = useLoaded(id, () => load(id));
  if (!subject) return null;
  if (typeof subject === "string") {
    return (
      <>
        <Notice problem>{subject}</Notice>
        {instead}
      </>
    );
  }
  const about = (
    <Panel title={t.results.title()}>
      <Note>{t.siteReview.rules({ rules: describeRules(t, subject.game.rules).join(", ") })}</Note>
      <div className={styles.links}>
        <LinkButton href={hrefOf("stats")}>{t.site.tool.stats()}</LinkButton>
      </div>
    </Panel>
  );
  return <Grading subject={subject} above={about} />;
}
