import { elsewhereText } from "@wordie/messages";
import { useState } from "react";
import { spellDay } from "../site/spell-day.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

const text = elsewhereText.site;

/** Asks first, and names the day: the last import may be one that the player has long forgotten. */
export function UndoImport({ day, onUndo }: { day: string; onUndo(): void }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button variant="quiet" onClick={() => setAsking(true)}>
        {text.undo()}
      </Button>
      {isAsking && (
        <Dialog
          title={text.undoQuestion({ day: spellDay(day) })}
          onClose={() => setAsking(false)}
          actions={
            <>
              <Button type="submit" data-autofocus>
                {text.cancel()}
              </Button>
              <Button type="submit" variant="danger" onClick={onUndo}>
                {text.undoConfirm()}
              </Button>
            </>
          }
        >
          <p>{text.undoWarning()}</p>
        </Dialog>
      )}
    </>
  );
}
