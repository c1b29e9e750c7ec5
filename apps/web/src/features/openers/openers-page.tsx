"use client";

import { type OwnWords, readOpening, readPuzzle, type SearchSpace } from "@wordie/core/coach";
import { openersText } from "@wordie/messages";
import { siteOpenersText } from "@wordie/messages/site";
import { checked } from "@wordie/play";
import {
  describeAdvised,
  describeSearchSpace,
  describeWork,
  rankingTable,
} from "@wordie/play/openers";
import { useMemo, useRef, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Notice, Progress } from "../../ui/notice.tsx";
import { oddsIn, PuzzleOptions, soundFields, usePuzzleFields } from "../../ui/options.tsx";
import type { Fields } from "../../ui/page-state.ts";
import { Columns, Note, Panel } from "../../ui/panel.tsx";
import { ColumnHeads } from "../../ui/table.tsx";
import { useReading } from "../lists/use-list-reading.ts";
import styles from "./openers.module.css";
import { OwnOpener } from "./own-opener.tsx";
import { useQuestion, useRanking } from "./use-ranking.ts";

interface Props {
  list: "answers" | "guesses";
  onChange(words: readonly string[] | undefined): void;
}

/** A word file in place of one of the usual lists, for as long as the page is open. */
function OwnList({ list, onChange }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const { reading, problem, read, clear } = useReading(({ file }) => onChange(file.secrets));

  async function choose(field: HTMLInputElement) {
    const file = field.files?.[0];
    if (file) await read(file);
    // Otherwise choosing the same file again, once mended, would not count as a change.
    field.value = "";
  }

  function forget() {
    clear();
    onChange(undefined);
  }

  return (
    <>
      <input ref={input} type="file" hidden onChange={(event) => choose(event.target)} />
      <Button onClick={reading ? forget : () => input.current?.click()}>
        {(reading ? siteOpenersText(t).lists.forget : siteOpenersText(t).lists.choose)({ list })}
      </Button>
      {problem && <Notice problem>{problem}</Notice>}
      {reading && <Notice>{reading.message}</Notice>}
    </>
  );
}

interface LeadersProps extends ReturnType<typeof useRanking> {
  space: SearchSpace;
  onPick(guess: string): void;
}

function Leaders({ space, ranking, advised, working, failure, stop, prove, onPick }: LeadersProps) {
  const { leaders = [], proven = false, proof } = ranking ?? {};
  const { heads, rows } = rankingTable(t, leaders, space);
  const verdict = proven ? openersText(t).proven() : siteOpenersText(t).ranking.unproven();
  return (
    <Panel
      title={siteOpenersText(t).ranking.title()}
      action={
        (working || !proven) && (
          <Button onClick={working ? stop : prove}>
            {working ? siteOpenersText(t).stop() : siteOpenersText(t).ranking.prove()}
          </Button>
        )
      }
    >
      {failure && <Notice problem>{failure}</Notice>}
      {working && (
        <Progress label={describeWork(t, ranking)} share={proof && proof.done / proof.all} />
      )}
      <p role="status" className={working ? "visually-hidden" : undefined}>
        {!working && leaders.length > 0 ? verdict : ""}
      </p>
      {leaders.length > 0 && (
        <table className={styles.leaders}>
          <caption>{describeSearchSpace(t, space)}</caption>
          <ColumnHeads heads={heads} />
          <tbody>
            {rows.map(([place, name = "", ...figures]) => (
              <tr key={name}>
                <td>{place}</td>
                <th scope="row">
                  <button type="button" translate="no" onClick={() => onPick(name)}>
                    {name}
                  </button>
                </th>
                {figures.map((figure, i) => (
                  <td key={i}>{figure}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {advised && leaders.length > 0 && <Note>{describeAdvised(t, advised, leaders, space)}</Note>}
    </Panel>
  );
}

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
      <Panel title={siteOpenersText(t).own.title()}>
        {badAddress && <Notice problem>{badAddress}</Notice>}
        <form
          onSubmit={(event) => {
            event.preventDefault();
            change({ opener: input.current?.value.trim() });
          }}
        >
          <TextField
            ref={input}
            label={siteOpenersText(t).own.label()}
            note={siteOpenersText(t).own.note()}
            defaultValue={typed}
            action={
              <Button type="submit" variant="primary">
                {siteOpenersText(t).own.value()}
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
