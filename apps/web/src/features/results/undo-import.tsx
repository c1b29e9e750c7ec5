import { useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { spellDay } from "../../ui/spell-day.ts";

/** Asks first, and names the day: the last import may be one that the player has long forgotten. */
export function UndoImport({ day, onUndo }: { day: string; onUndo(): void }) {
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
