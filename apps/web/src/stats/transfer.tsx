import { siteStatsText } from "@wordie/messages";
import { type ChangeEvent, useRef, useState } from "react";
import { backUp, type Report, restore } from "../site/backup.ts";
import { announce } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { InView, Notice } from "../ui/notice.tsx";
import { Note, Panel } from "../ui/panel.tsx";
import { Progress } from "../ui/progress.tsx";
import styles from "./stats.module.css";

export function Transfer({ onImport }: { onImport(): Promise<void> }) {
  const picker = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<Report>();
  const [work, setWork] = useState<{ label: string; share?: number }>();

  async function run(label: string, job: () => Promise<Report>) {
    setReport(undefined);
    setWork({ label });
    const { done, problems } = await job();
    setWork(undefined);
    setReport({ done, problems });
    if (done) announce(done);
  }

  async function load({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    if (!file) return;
    const label = siteStatsText.transfer.importing();
    await run(label, async () => {
      const imported = await restore(file, (share) => setWork({ label, share }));
      // The lists above grow, and would push a report that was already shown out of view.
      await onImport();
      return imported;
    });
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
  }

  return (
    <Panel title={siteStatsText.transfer.title()}>
      <Note>{siteStatsText.transfer.merges()}</Note>
      <div className={styles.transfer}>
        <Button
          aria-disabled={!!work}
          onClick={() => work || run(siteStatsText.transfer.exporting(), backUp)}
        >
          {siteStatsText.transfer.export()}
        </Button>
        <Button aria-disabled={!!work} onClick={() => work || picker.current?.click()}>
          {siteStatsText.transfer.import()}
        </Button>
        <input ref={picker} type="file" hidden onChange={load} />
      </div>
      {work && <Progress {...work} />}
      {report && (
        <InView>
          {report.done && <Notice>{report.done}</Notice>}
          {report.problems.length > 0 && <Notice problem>{report.problems.join(" ")}</Notice>}
        </InView>
      )}
    </Panel>
  );
}
