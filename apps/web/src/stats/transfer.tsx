import { localDay } from "@wordie/core";
import { type ChangeEvent, useRef, useState } from "react";
import { Note, Panel } from "../panels/panel.tsx";
import { Progress } from "../panels/progress.tsx";
import { exportRecords, importRecords, type Report } from "../records/transfer.ts";
import { announce } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import styles from "./stats.module.css";

/** Long enough for a browser that first asks where to put the file. */
const DOWNLOAD_LASTS = 300_000;

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const name = `wordie-${localDay(new Date())}.json`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LASTS);
}

export function Transfer({ onImport }: { onImport(): void }) {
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
    const label = "Importing…";
    await run(label, () => importRecords(file, (share) => setWork({ label, share })));
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
    onImport();
  }

  return (
    <Panel title="Back up or move your games">
      <Note>Importing merges: nothing is replaced or counted twice.</Note>
      <div className={styles.transfer}>
        <Button aria-disabled={!!work} onClick={() => work || run("Exporting…", save)}>
          Export
        </Button>
        <Button aria-disabled={!!work} onClick={() => work || picker.current?.click()}>
          Import
        </Button>
        <input ref={picker} type="file" hidden onChange={load} />
      </div>
      {work && <Progress {...work} />}
      {report?.done && <Notice>{report.done}</Notice>}
      {!!report?.problems.length && <Notice problem>{report.problems.join(" ")}</Notice>}
    </Panel>
  );
}
