import type { WordRules } from "@wordie/core";
import { listsForLength } from "@wordie/core/coach";
import { checked, codeOf } from "@wordie/play";
import {
  canKeep,
  type Entered,
  enteredAfter,
  enteredOf,
  isPicture,
  isUnderWay,
  type ParsedGame,
  parseText,
  withLastWord,
} from "@wordie/play/game-reader";
import { useEffect, useMemo, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Inlay } from "../../ui/inlay.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PuzzleOptions, soundFields } from "../../ui/puzzle-options.tsx";
import type { Fields } from "../../ui/use-fields.ts";
import { Door } from "../game-reader/door.tsx";
import { handOver, useHandover } from "../game-reader/handover.ts";
import { Reading } from "../game-reader/reading.tsx";
import { Squares } from "../game-reader/squares.tsx";
import { useDoor } from "../game-reader/use-door.ts";
import { Grading } from "./grading.tsx";
import { GuessForm } from "./guess-form.tsx";
import { KeepGame } from "./keep-game.tsx";
import styles from "./review.module.css";
import { TypoQuery } from "./typo-query.tsx";
import { optionsOf, useEntered } from "./use-entered.ts";

function Welcome() {
  return (
    <Panel title={t.siteReview.welcome.title()}>
      <ul className={styles.promises}>
        <li>{t.siteReview.welcome.left()}</li>
        <li>{t.siteReview.welcome.best()}</li>
        <li>{t.siteReview.welcome.luck()}</li>
      </ul>
      <p>
        <Inlay message={(link) => t.siteReview.welcome.saved({ link })}>
          <a href={hrefOf("stats")}>{t.siteReview.welcome.savedLink()}</a>
        </Inlay>
      </p>
    </Panel>
  );
}

export function TypedReview({ fields, change }: { fields: Fields; change(change: Fields): void }) {
  const { sound, problem: badAddress } = useMemo(() => soundFields(fields), [fields]);
  const { entered, subject, implied, need, typo, problem = badAddress } = useEntered(sound);
  const [refusal, setRefusal] = useState<string>();
  // Most games have five letters. If this fails, the review asks again and says so.
  useEffect(() => void listsForLength(5, platform.shelf, { odds: "wordle" }).catch(() => {}), []);

  function enter(game: Entered) {
    setRefusal(undefined);
    change({ entered: JSON.stringify(game) });
  }

  function send(boxes: Parameters<typeof enteredAfter>[2]) {
    const { value, problem } = checked(t, () => enteredAfter(t, entered, boxes, optionsOf(sound)));
    if (value) enter(value);
    else setRefusal(problem);
  }

  const bring = (parsed: ParsedGame) => enter(enteredOf(t, parsed));
  const { parsed, word = "", dropped } = entered ?? {};
  const mend = (mended: ParsedGame) => enter({ ...enteredOf(t, mended), word });
  const door = useDoor({
    onBrought: bring,
    onText: (text) => send({ typed: text, word, isWordNew: false }),
  });
  useHandover(bring);

  const text = t.gameReader.site;
  const picture = parsed && isPicture(parsed) && parsed;
  const asText = (
    <Button onClick={() => mend(parseText(entered?.typed ?? ""))}>{text.asText()}</Button>
  );
  const toSolve = (game: ParsedGame) => handOver("solve", game) || setRefusal(text.blocked());
  const form = (
    <Panel title={picture ? text.read() : undefined} action={asText}>
      {picture ? (
        <Reading parsed={picture} onChange={mend} />
      ) : (
        <Door door={door} leads={!entered} />
      )}
      {need && parsed && !picture && <Squares parsed={parsed} />}
      {need && <Notice problem={need.isFault}>{need.why}</Notice>}
      {(!picture || need?.need === "answer" || word) && (
        <GuessForm entered={entered} answerOnly={!!picture} onSend={send} />
      )}
      {dropped && <Notice>{t.gameReader.dropped({ word: dropped.toUpperCase() })}</Notice>}
      {(refusal ?? problem) && <Notice problem>{refusal ?? problem}</Notice>}
      {typo && parsed && (
        <TypoQuery typo={typo} onReply={(last) => mend(withLastWord(parsed, last))} />
      )}
      {need?.need === "answer" && parsed && isUnderWay(parsed) && (
        <Button onClick={() => toSolve(parsed)}>{text.solve()}</Button>
      )}
      {need && !need.isFault && parsed?.shared && (
        <KeepGame key={JSON.stringify(parsed.shared)} parsed={parsed} />
      )}
      {picture && <Door door={door} />}
      <PuzzleOptions
        fields={{ ...sound, ...implied, word: undefined }}
        onChange={change}
        implied={subject?.game.rules as WordRules | undefined}
      />
    </Panel>
  );
  const keep = subject && parsed && canKeep(subject.game) && (
    <KeepGame key={codeOf(subject)} parsed={parsed} game={subject.game} />
  );
  return (
    <Grading
      subject={refusal ? undefined : subject}
      above={form}
      below={keep}
      instead={<Welcome />}
    />
  );
}
