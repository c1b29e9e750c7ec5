"use client";

import { type OwnWords, readOpening, readPuzzle } from "@wordie/core/coach";
import { checked } from "@wordie/play";
import { useMemo, useRef, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Columns, Panel } from "../../ui/panel.tsx";
import { oddsIn, PuzzleOptions, soundFields, usePuzzleFields } from "../../ui/puzzle-options.tsx";
import type { Fields } from "../../ui/use-fields.ts";
import { Leaders } from "./leaders.tsx";
import { OwnList } from "./own-list.tsx";
import { OwnOpener } from "./own-opener.tsx";
import { useQuestion } from "./use-question.ts";
import { useRanking } from "./use-ranking.ts";

function Workspace({ fields, change }: { fields: Fields; change(change: Fields): void }) {
  const input = useRef<HTMLInputElement>(null);
  const [own, setOwn] = useState<OwnWords>({});
  const { opener: typed, boards: _boards, ...options } = fields;
  const { sound, problem: badAddress } = soundFields(options);
  const puzzle = readPuzzle("", sound);
  const { value: question, problem } = useQuestion(puzzle, oddsIn(sound, puzzle, 1), own);
  const ranked = useRanking(question);
  const { value: opening, problem: refusal } = useMemo(
    () => checked(t, () => (typed && question ? readOpening(typed, question.puzzle) : undefined)),
    [typed, question],
  );

  function pick(opener: string) {
    if (input.current) input.current.value = opener;
    input.current?.scrollIntoView({ block: "start" });
    change({ opener });
  }

  function swapList(list: keyof OwnWords, words: readonly string[] | undefined) {
    setOwn((last) => ({ ...last, [list]: words }));
    // As in the terminal, a player's own secrets are all as likely unless they say otherwise.
    if (list === "answers") change({ odds: words && "even" });
  }

  const entry = (
    <>
      <Panel title={t.siteOpeners.own.title()}>
        {badAddress && <Notice problem>{badAddress}</Notice>}
        <form
          onSubmit={(event) => {
            event.preventDefault();
            change({ opener: input.current?.value.trim() });
          }}
        >
          <TextField
            ref={input}
            label={t.siteOpeners.own.label()}
            note={t.siteOpeners.own.note()}
            defaultValue={typed}
            action={
              <Button type="submit" variant="primary">
                {t.siteOpeners.own.value()}
              </Button>
            }
          />
        </form>
        {(problem ?? refusal) && <Notice problem>{problem ?? refusal}</Notice>}
        <PuzzleOptions fields={sound} onChange={change} offerShape oneBoard>
          {(["answers", "guesses"] as const).map((list) => (
            <OwnList key={list} list={list} onChange={(words) => swapList(list, words)} />
          ))}
        </PuzzleOptions>
      </Panel>
      {question && opening && (
        <OwnOpener key={typed} opening={opening} space={question.space} ranking={ranked.ranking} />
      )}
    </>
  );
  const leaders = question && <Leaders {...ranked} space={question.space} onPick={pick} />;
  return <Columns first={entry} second={leaders} />;
}

export function OpenersPage() {
  const [fields, change] = usePuzzleFields();
  return fields && <Workspace fields={fields} change={change} />;
}
