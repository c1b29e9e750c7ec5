import { localDay } from "@wordie/core";
import { siteStatsText } from "@wordie/messages";
import { type ChangeEvent, useRef, useState } from "react";
import { exportRecords, importRecords, type Report } from "../store/transfer.ts";
import { announce } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { Notice, Reply } from "../ui/notice.tsx";
import { Note, Panel } from "../ui/panel.tsx";
import { Progress } from "../ui/progress.tsx";
import styles from "./stats.module.css";

/** Long enough for a browser that first asks where to put the file. */
const DOWNLOAD_LASTS = 300_000;

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const name = `wordie-${localDay(new Date())}.json`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LASTS);
}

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

  async function save() {
    const { text, ...report } = await exportRecords();
    if (text) download(text);
    return report;
  }

  async function load({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    if (!file) return;
    const label = siteStatsText.transfer.importing();
    await run(label, async () => {
      const imported = await importRecords(file, (share) => setWork({ label, share }));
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
          onClick={() => work || run(siteStatsText.transfer.exporting(), save)}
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
        <Reply>
          {report.done && <Notice>{report.done}</Notice>}
          {report.problems.length > 0 && <Notice problem>{report.problems.join(" ")}</Notice>}
        </Reply>
      )}
    </Panel>
  );
}
