import { useState } from "react";
import { t } from "../../../platform/translator.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { TextField } from "../../../ui/field.tsx";

export function WholeWord({ onGuess, onClose }: { onGuess(word: string): void; onClose(): void }) {
  const [word, setWord] = useState("");
  return (
    <Dialog title={t.siteGame.board.whole()} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onGuess(word);
          onClose();
        }}
      >
        <TextField
          label={t.siteGame.board.wholeLabel()}
          note={t.siteGame.board.wholeNote()}
          value={word}
          required
          data-autofocus
          onChange={(event) => setWord(event.target.value)}
          action={
            <Button type="submit" variant="primary">
              {t.siteGame.board.wholeAction()}
            </Button>
          }
        />
      </form>
    </Dialog>
  );
}
