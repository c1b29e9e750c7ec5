import type { WordRules } from "@wordie/core";
import { listsForLength } from "@wordie/core/coach";
import { siteElsewhereText, siteReviewText } from "@wordie/messages";
import { checked, typedSubject } from "@wordie/play";
import { type FormEvent, useEffect, useMemo, useRef } from "react";
import { PuzzleOptions, soundFields } from "../options/puzzle-options.tsx";
import { room } from "../site/room.ts";
import { hrefOf } from "../site/routes.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/field.tsx";
import { Inlay } from "../ui/inlay.tsx";
import { Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import type { Fields } from "../ui/use-fields.ts";
import { Grading } from "./grading.tsx";
import styles from "./review.module.css";

function readTyped({ word, length: _length, boards: _boards, ...fields }: Fields) {
  if (fields.typed === undefined) return {};
  const secrets = word?.split(/[\s,;]+/).filter(Boolean) ?? [];
  // Wordle's odds are the usual ones wherever they can apply.
  const odds = fields.odds === "even" ? "even" : undefined;
  return checked(() => typedSubject({ ...fields, odds, word: secrets.join() || undefined }, room));
}

function Welcome() {
  return (
    <Panel title={siteReviewText.welcome.title()}>
      <ul className={styles.promises}>
        <li>{siteReviewText.welcome.left()}</li>
        <li>{siteReviewText.welcome.best()}</li>
        <li>{siteReviewText.welcome.luck()}</li>
      </ul>
      <p>
        <Inlay message={(link) => siteReviewText.welcome.saved({ link })}>
          <a href={hrefOf("stats")}>{siteReviewText.welcome.savedLink()}</a>
        </Inlay>
      </p>
    </Panel>
  );
}

export function TypedReview({ fields, change }: { fields: Fields; change(change: Fields): void }) {
  const guesses = useRef<HTMLInputElement>(null);
  const secret = useRef<HTMLInputElement>(null);
  const { sound, problem: badAddress } = useMemo(() => soundFields(fields), [fields]);
  const { value: read, problem = badAddress } = useMemo(() => readTyped(sound), [sound]);
  // Most games have five letters. If this fails, the review asks again and says so.
  useEffect(() => void listsForLength(5, room.shelf, { odds: "wordle" }).catch(() => {}), []);

  function submit(event: FormEvent) {
    event.preventDefault();
    change({ typed: guesses.current?.value, word: secret.current?.value });
  }

  const form = (
    <Panel>
      <form className={styles.form} onSubmit={submit}>
        <TextField
          ref={guesses}
          label={siteElsewhereText.guesses()}
          note={siteReviewText.order()}
          placeholder={siteReviewText.example()}
          defaultValue={fields.typed}
        />
        <TextField
          ref={secret}
          label={siteReviewText.answer()}
          defaultValue={fields.word}
          action={
            <Button type="submit" variant="primary">
              {siteReviewText.submit()}
            </Button>
          }
        />
      </form>
      {problem && <Notice problem>{problem}</Notice>}
      <PuzzleOptions
        fields={sound}
        onChange={change}
        implied={read?.game.rules as WordRules | undefined}
      />
    </Panel>
  );
  return <Grading subject={read} above={form} instead={<Welcome />} />;
}
