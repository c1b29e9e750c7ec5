import { COPY_FROM_TIMES, resultsText, spellDay } from "@wordie/messages";
import { siteStatsText } from "@wordie/messages/site";
import { useState } from "react";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { InView, Progress } from "../../ui/notice.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { backUp, keepHistory, type Report, restore, undoLastImport } from "./backup.ts";
import { FileButton, PasteBox, PlayerPicker, ReportNotices } from "./import-controls.tsx";
import styles from "./transfer.module.css";

/** Asks first, and names the day: the last import may be one that the player has long forgotten. */
function UndoImport({ day, onUndo }: { day: string; onUndo(): void }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button variant="quiet" onClick={() => setAsking(true)}>
        {resultsText(t).site.undo()}
      </Button>
      {isAsking && (
        <Dialog
          title={resultsText(t).site.undoQuestion({ day: spellDay(t, day) })}
          onClose={() => setAsking(false)}
          actions={
            <>
              <Button type="submit" data-autofocus>
                {resultsText(t).site.cancel()}
              </Button>
              <Button type="submit" variant="danger" onClick={onUndo}>
                {resultsText(t).site.undoConfirm()}
              </Button>
            </>
          }
        >
          <p>{resultsText(t).site.undoWarning()}</p>
        </Dialog>
      )}
    </>
  );
}

interface TransferProps {
  /** The day of the import that can be undone. */
  lastImport: string | undefined;
  onImport(): Promise<void>;
}

export function Transfer({ lastImport, onImport }: TransferProps) {
  const [report, setReport] = useState<Report>();
  const [work, setWork] = useState<{ label: string; share?: number }>();

  async function run(label: string, job: () => Promise<Report>) {
    if (work) return;
    setReport(undefined);
    setWork({ label });
    const outcome = await job();
    setWork(undefined);
    setReport(outcome);
    if (outcome.done || outcome.chat) announce(outcome.done ?? resultsText(t).site.who());
  }

  const runImport = (job: () => Promise<Report>) =>
    run(siteStatsText(t).transfer.importing(), async () => {
      const imported = await job();
      // The lists above grow, and would push a report that was already shown out of view.
      await onImport();
      return imported;
    });
  const load = (file: Blob) =>
    runImport(() =>
      restore(file, (share) => setWork({ label: siteStatsText(t).transfer.importing(), share })),
    );
  const chat = report?.chat;

  return (
    <Panel title={siteStatsText(t).transfer.title()}>
      <Note>{siteStatsText(t).transfer.merges()}</Note>
      <div className={styles.transfer}>
        <Button
          aria-disabled={!!work}
          onClick={() => run(siteStatsText(t).transfer.exporting(), backUp)}
        >
          {siteStatsText(t).transfer.export()}
        </Button>
        <FileButton aria-disabled={!!work} onChoose={load}>
          {siteStatsText(t).transfer.import()}
        </FileButton>
      </div>
      {lastImport && <UndoImport day={lastImport} onUndo={() => runImport(undoLastImport)} />}
      <details className={styles.past}>
        <summary>{resultsText(t).site.bring()}</summary>
        <div>
          <Note>{resultsText(t).site.apart()}</Note>
          <p>{resultsText(t).site.chat()}</p>
          <p>{resultsText(t).site.times()}</p>
          <code translate="no">{COPY_FROM_TIMES}</code>
          <PasteBox
            label={resultsText(t).site.paste()}
            action={resultsText(t).site.add()}
            onGive={load}
          />
        </div>
      </details>
      {work && <Progress {...work} />}
      {report && (
        <InView>
          <ReportNotices {...report} />
          {chat && (
            <PlayerPicker
              chat={chat}
              onKeep={(member) => runImport(() => keepHistory(chat, member))}
            />
          )}
        </InView>
      )}
    </Panel>
  );
}
