import { siteGameText } from "@wordie/messages";
import { useState } from "react";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/field.tsx";

const text = siteGameText.board;

export function WholeWord({ onGuess, onClose }: { onGuess(word: string): void; onClose(): void }) {
  const [word, setWord] = useState("");
  return (
    <Dialog title={text.whole()} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onGuess(word);
          onClose();
        }}
      >
        <TextField
          label={text.wholeLabel()}
          note={text.wholeNote()}
          value={word}
          required
          data-autofocus
          onChange={(event) => setWord(event.target.value)}
          action={
            <Button type="submit" variant="primary">
              {text.wholeAction()}
            </Button>
          }
        />
      </form>
    </Dialog>
  );
}
