import { describeRules } from "@wordie/messages";
import { checked, sharedSubject } from "@wordie/play";
import { type ReactNode, useMemo, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { Grading } from "./grading.tsx";
import styles from "./review.module.css";

/** Whoever opens a link may not have played yet, so nothing of the game shows until they ask. */
export function SharedReview({ code, instead }: { code: string; instead: ReactNode }) {
  const { value: subject, problem } = useMemo(
    () => checked(t, () => sharedSubject(code, platform)),
    [code],
  );
  const [isShown, setShown] = useState(false);
  if (!subject) {
    return (
      <>
        <Notice problem>{problem}</Notice>
        {instead}
      </>
    );
  }
  const about = (
    <Panel title={t.siteReview.shared.title()}>
      <Note>{t.siteReview.rules({ rules: describeRules(t, subject.game.rules).join(", ") })}</Note>
      {!isShown && (
        <>
          <p>{t.siteReview.shared.warning()}</p>
          <div className={styles.links}>
            <Button variant="primary" onClick={() => setShown(true)}>
              {t.siteReview.shared.show()}
            </Button>
          </div>
        </>
      )}
    </Panel>
  );
  return <Grading subject={isShown ? subject : undefined} above={about} />;
}
