import { COPY_FROM_TIMES, spellDay } from "@wordie/messages";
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
        {t.results.site.undo()}
      </Button>
      {isAsking && (
        <Dialog
          title={t.results.site.undoQuestion({ day: spellDay(t, day) })}
          onClose={() => setAsking(false)}
          actions={
            <>
              <Button type="submit" data-autofocus>
                {t.results.site.cancel()}
              </Button>
              <Button type="submit" variant="danger" onClick={onUndo}>
                {t.results.site.undoConfirm()}
              </Button>
            </>
          }
        >
          <p>{t.results.site.undoWarning()}</p>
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
    if (outcome.done || outcome.chat) announce(outcome.done ?? t.results.site.who());
  }

  const runImport = (job: () => Promise<Report>) =>
    run(t.siteStats.transfer.importing(), async () => {
      const imported = await job();
      // The lists above grow, and would push a report that was already shown out of view.
      await onImport();
      return imported;
    });
  const load = (file: Blob) =>
    runImport(() =>
      restore(file, (share) => setWork({ label: t.siteStats.transfer.importing(), share })),
    );
  const chat = report?.chat;

  return (
    <Panel title={t.siteStats.transfer.title()}>
      <Note>{t.siteStats.transfer.merges()}</Note>
      <div className={styles.transfer}>
        <Button
          aria-disabled={!!work}
          onClick={() => run(t.siteStats.transfer.exporting(), backUp)}
        >
          {t.siteStats.transfer.export()}
        </Button>
        <FileButton aria-disabled={!!work} onChoose={load}>
          {t.siteStats.transfer.import()}
        </FileButton>
      </div>
      {lastImport && <UndoImport day={lastImport} onUndo={() => runImport(undoLastImport)} />}
      <details className={styles.past}>
        <summary>{t.results.site.bring()}</summary>
        <div>
          <Note>{t.results.site.apart()}</Note>
          <p>{t.results.site.chat()}</p>
          <p>{t.results.site.times()}</p>
          <code translate="no">{COPY_FROM_TIMES}</code>
          <PasteBox label={t.results.site.paste()} action={t.results.site.add()} onGive={load} />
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
