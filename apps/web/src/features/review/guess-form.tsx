import type { Entered } from "@wordie/play/game-reader";
import { type FormEvent, useEffect, useRef } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import styles from "./review.module.css";

interface GuessFormProps {
  entered: Entered | undefined;
  /** A picture's rows are corrected on their tiles, so only the answer is asked for. */
  answerOnly: boolean;
  onSend(boxes: { typed: string; word: string; isWordNew: boolean }): void;
}

export function GuessForm({ entered, answerOnly, onSend }: GuessFormProps) {
  const guesses = useRef<HTMLInputElement>(null);
  const secret = useRef<HTMLInputElement>(null);
  const isWordNew = useRef(false);
  // The boxes keep what is being typed until a game is entered, by this form or in another way.
  useEffect(() => {
    isWordNew.current = false;
    if (guesses.current) guesses.current.value = entered?.typed ?? "";
    if (secret.current) secret.current.value = entered?.word ?? "";
  }, [entered]);

  function submit(event: FormEvent) {
    event.preventDefault();
    const typed = guesses.current?.value ?? entered?.typed ?? "";
    onSend({ typed, word: secret.current?.value ?? "", isWordNew: isWordNew.current });
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      {!answerOnly && (
        <TextField
          ref={guesses}
          label={t.siteResults.guesses()}
          note={t.siteReview.order()}
          placeholder={t.siteReview.example()}
        />
      )}
      <TextField
        ref={secret}
        label={t.siteReview.answer()}
        onInput={() => {
          isWordNew.current = true;
        }}
        action={
          <Button type="submit" variant="primary">
            {t.siteReview.submit()}
          </Button>
        }
      />
    </form>
  );
}
