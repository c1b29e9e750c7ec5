import type { WordRules } from "@wordie/core";
import { listsForLength, readPlayedGame } from "@wordie/core/coach";
import { type FormEvent, useEffect, useMemo, useRef } from "react";
import { PuzzleOptions, soundFields } from "../coach/puzzle-options.tsx";
import type { Fields } from "../coach/use-fields.ts";
import { attempt } from "../modes/attempt.ts";
import { Panel } from "../panels/panel.tsx";
import { WordField } from "../panels/word-field.tsx";
import { shelf } from "../records/shelf.ts";
import { hrefOf } from "../site/routes.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Graded } from "./graded.tsx";
import styles from "./review.module.css";

function readTyped({ typed, word, length: _length, ...options }: Fields) {
  if (typed === undefined) return {};
  const secrets = word?.split(/[\s,;]+/).filter(Boolean) ?? [];
  return attempt(() => {
    const game = readPlayedGame(typed, { ...options, word: secrets.join() || undefined });
    const rules = game.rules as WordRules;
    return { game, rules, lists: listsForLength(rules.length, shelf) };
  });
}

function Welcome() {
  return (
    <Panel title="What you get">
      <ul className={styles.promises}>
        <li>How many words were left before and after each guess.</li>
        <li>The best guess at each turn, and what yours cost.</li>
        <li>How lucky the colours were, and any clue you passed over.</li>
      </ul>
      <p>
        Games played here open from <a href={hrefOf("stats")}>your history</a>.
      </p>
    </Panel>
  );
}

export function TypedReview({ fields, change }: { fields: Fields; change(change: Fields): void }) {
  const guesses = useRef<HTMLInputElement>(null);
  const secret = useRef<HTMLInputElement>(null);
  const { sound, problem: badAddress } = useMemo(() => soundFields(fields), [fields]);
  const { value: read, reason: problem = badAddress } = useMemo(() => readTyped(sound), [sound]);
  // Most games have five letters. If this fails, the review asks again and says so.
  useEffect(() => void listsForLength(5, shelf).catch(() => {}), []);

  function submit(event: FormEvent) {
    event.preventDefault();
    change({ typed: guesses.current?.value, word: secret.current?.value });
  }

  const form = (
    <Panel>
      <form className={styles.form} onSubmit={submit}>
        <WordField
          ref={guesses}
          label="Your guesses"
          note="In the order you played them, with spaces between."
          placeholder="crane moist perky"
          defaultValue={fields.typed}
        />
        <WordField
          ref={secret}
          label="The answer, if you missed it"
          defaultValue={fields.word}
          action={
            <Button type="submit" variant="primary">
              Review
            </Button>
          }
        />
      </form>
      {problem && <Notice problem>{problem}</Notice>}
      <PuzzleOptions fields={sound} onChange={change} implied={read?.rules} />
    </Panel>
  );
  return <Graded game={read?.game} lists={read?.lists} above={form} instead={<Welcome />} />;
}
