import { FIRST_WORDLE, isDay, localDay, type WordRules } from "@wordie/core";
import { listsForLength, type PlayedGame } from "@wordie/core/coach";
import { gameReaderText } from "@wordie/messages";
import { siteResultsText, siteReviewText } from "@wordie/messages/site";
import { checked } from "@wordie/play";
import {
  doubtsOf,
  isPicture,
  isUnderWay,
  type ParsedGame,
  parseText,
  typosIn,
  withReply,
  wordsIn,
} from "@wordie/play/game-reader";
import { canKeep, dayOf, type Keeping, keepParsedGame } from "@wordie/play/results";
import { type Entered, enteredAfter, enteredOf, prepareReview } from "@wordie/play/review";
import { type FormEvent, useEffect, useMemo, useRef, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { MessageWithElement } from "../../ui/message-with-element.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PuzzleOptions, soundFields } from "../../ui/options.tsx";
import type { Fields } from "../../ui/page-state.ts";
import { Panel } from "../../ui/panel.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import {
  GameInput,
  openWithGame,
  useGameInput,
  usePassedGame,
} from "../game-reader/game-input.tsx";
import { useLanguageQuestion } from "../game-reader/language-question.tsx";
import { Reading, Squares } from "../game-reader/parsed-rows.tsx";
import { TypoQuery } from "../game-reader/typo-query.tsx";
import { Grading } from "./graded-game.tsx";
import styles from "./review.module.css";

/** The guesses say how long the words are, and the answers how many boards there were. */
function optionsOf({ length: _length, boards: _boards, ...fields }: Fields, word = "") {
  const secrets = word.split(/[\s,;]+/).filter(Boolean);
  // Wordle's odds are the usual ones wherever they can apply.
  const odds = fields.odds === "even" ? "even" : undefined;
  return { ...fields, odds, word: secrets.join() || undefined };
}

function stepOf({ parsed, word }: Entered, fields: Fields) {
  const step = prepareReview(t, parsed, optionsOf(fields, word), platform);
  return step.need ? { need: step } : { implied: step.fields, subject: step.input };
}

/** An entry of the browser's history that release 2 made has `parsed` under another name. */
function readEntered(json: string): Entered {
  const { brought, ...entered } = JSON.parse(json);
  return { parsed: brought, ...entered };
}

/** The game in the form's fields: its review, or what stands in the way of one. */
function useEntered(fields: Fields, change: (change: Fields) => void) {
  const { entered: json } = fields;
  const entered = useMemo(() => (json ? readEntered(json) : undefined), [json]);
  const { value: step, problem } = useMemo(
    () => checked(t, () => entered && stepOf(entered, fields)),
    [entered, fields],
  );
  const { question, isSettled } = useLanguageQuestion(
    entered ? wordsIn(entered.parsed, entered.word || undefined) : [],
    fields.language,
    (language) => change({ language }),
  );
  const spelt = json && `${fields.language} ${json}`;
  const spelling = useLoaded(spelt, async () => {
    const { parsed, word } = entered as Entered;
    // If the words did not load, the review says so.
    const [typo] = await typosIn(t, parsed, optionsOf(fields, word), platform.shelf).catch(
      () => [],
    );
    return { spelt, typo };
  });
  const isChecked = isSettled && spelling?.spelt === spelt;
  const typo = isChecked ? spelling?.typo : undefined;
  const isSure = entered && isChecked && !typo && doubtsOf(entered.parsed).length === 0;
  const { need, implied, subject } = (isSure && step) || {};
  return { entered, question, typo, need, implied, subject, problem: isSure ? problem : undefined };
}

interface GuessFormProps {
  entered: Entered | undefined;
  /** A picture's rows are corrected on their tiles, so only the answer is asked for. */
  answerOnly: boolean;
  onSend(boxes: { typed: string; word: string; isWordNew: boolean }): void;
}

function GuessForm({ entered, answerOnly, onSend }: GuessFormProps) {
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
          label={siteResultsText(t).guesses()}
          note={siteReviewText(t).order()}
          placeholder={siteReviewText(t).example()}
        />
      )}
      <TextField
        ref={secret}
        label={siteReviewText(t).answer()}
        onInput={() => {
          isWordNew.current = true;
        }}
        action={
          <Button type="submit" variant="primary">
            {siteReviewText(t).submit()}
          </Button>
        }
      />
    </form>
  );
}

interface KeepGameProps {
  parsed: ParsedGame;
  game?: PlayedGame;
  /** The day that the player has named, on which the game is then judged. */
  on?: string | undefined;
  onDay?(day: string | undefined): void;
}

/** Keeps a game as played elsewhere. Without `game` it has no words, and its day is its puzzle's. */
function KeepGame({ parsed, game, on, onDay }: KeepGameProps) {
  // Until the player touches it, the day that is shown is only a guess.
  const [day, setDay] = useState(on);
  const [keeping, setKeeping] = useState<Keeping>();
  const text = gameReaderText(t).site;
  const isKept = keeping && ["added", "updated", "unchanged"].includes(keeping.kind);

  function nameDay(typed: string) {
    setDay(typed);
    // A date that is half typed, or still to come, must not take the review and this field away.
    const hasCome = isDay(typed) && typed >= FIRST_WORDLE && typed <= localDay(platform.clock());
    onDay?.(hasCome ? typed : undefined);
  }

  async function keep(event: FormEvent) {
    event.preventDefault();
    const kept = await keepParsedGame(t, platform, { parsed, game }, game && day);
    setKeeping(kept);
    if (kept.kind === "clash") setDay("");
  }

  return (
    <form className={styles.keep} onSubmit={keep}>
      {game && (
        <TextField
          type="date"
          label={text.day()}
          required
          value={day ?? dayOf(parsed, platform.clock())}
          onChange={({ target }) => nameDay(target.value)}
        />
      )}
      <Button type="submit" variant={game ? "primary" : "plain"}>
        {game ? text.keepGame() : text.keepResult()}
      </Button>
      {keeping && <Notice problem={!isKept}>{keeping.message}</Notice>}
      {isKept && <LinkButton href={hrefOf("stats")}>{text.seeKept()}</LinkButton>}
    </form>
  );
}

function Welcome() {
  return (
    <Panel title={siteReviewText(t).welcome.title()}>
      <ul className={styles.promises}>
        <li>{siteReviewText(t).welcome.left()}</li>
        <li>{siteReviewText(t).welcome.best()}</li>
        <li>{siteReviewText(t).welcome.luck()}</li>
      </ul>
      <p>
        <MessageWithElement message={(link) => siteReviewText(t).welcome.saved({ link })}>
          <a href={hrefOf("stats")}>{siteReviewText(t).welcome.savedLink()}</a>
        </MessageWithElement>
      </p>
    </Panel>
  );
}

export function TypedReview({ fields, change }: { fields: Fields; change(change: Fields): void }) {
  const { sound, problem: badAddress } = useMemo(() => soundFields(fields), [fields]);
  const {
    entered,
    subject,
    implied,
    need,
    question,
    typo,
    problem = badAddress,
  } = useEntered(sound, change);
  const [refusal, setRefusal] = useState<string>();
  // Most games have five letters. If this fails, the review asks again and says so.
  useEffect(() => void listsForLength(5, platform.shelf, { odds: "wordle" }).catch(() => {}), []);

  function enter(game: Entered) {
    setRefusal(undefined);
    change({ entered: JSON.stringify(game), on: undefined });
  }

  function send(boxes: Parameters<typeof enteredAfter>[2]) {
    const { value, problem } = checked(t, () => enteredAfter(t, entered, boxes, optionsOf(sound)));
    if (value) enter(value);
    else setRefusal(problem);
  }

  const load = (parsed: ParsedGame) => enter(enteredOf(parsed));
  const { parsed, word = "", dropped } = entered ?? {};
  const mend = (mended: ParsedGame) => enter({ ...enteredOf(mended), word });
  const gameInput = useGameInput({
    onParsed: load,
    onText: (text) => send({ typed: text, word, isWordNew: false }),
  });
  usePassedGame(load);

  const text = gameReaderText(t).site;
  const picture = parsed && isPicture(parsed) && parsed;
  const asText = (
    <Button onClick={() => mend(parseText(entered?.typed ?? ""))}>{text.asText()}</Button>
  );
  const toSolve = (game: ParsedGame) => openWithGame("solve", game) || setRefusal(text.blocked());
  const form = (
    <Panel title={picture ? text.read() : undefined} action={asText}>
      {picture ? (
        <Reading parsed={picture} onChange={mend} />
      ) : (
        <GameInput gameInput={gameInput} leads={!entered} />
      )}
      {need && parsed && !picture && <Squares parsed={parsed} />}
      {need && <Notice problem={need.isFault}>{need.why}</Notice>}
      {(!picture || need?.need === "answer" || word) && (
        <GuessForm entered={entered} answerOnly={!!picture} onSend={send} />
      )}
      {dropped && <Notice>{gameReaderText(t).dropped({ word: dropped.toUpperCase() })}</Notice>}
      {(refusal ?? problem) && <Notice problem>{refusal ?? problem}</Notice>}
      {question}
      {typo && parsed && (
        <TypoQuery typo={typo} onReply={(meant) => mend(withReply(parsed, typo, meant))} />
      )}
      {need?.need === "answer" && parsed && isUnderWay(parsed) && (
        <Button onClick={() => toSolve(parsed)}>{text.solve()}</Button>
      )}
      {need && !need.isFault && parsed?.shared && (
        <KeepGame key={JSON.stringify(parsed.shared)} parsed={parsed} />
      )}
      {picture && <GameInput gameInput={gameInput} />}
      <PuzzleOptions
        fields={{ ...sound, ...implied, word: undefined }}
        onChange={change}
        implied={subject?.game.rules as WordRules | undefined}
      />
    </Panel>
  );
  const keep = subject && parsed && canKeep(subject.game) && (
    <KeepGame
      key={JSON.stringify(subject.game)}
      parsed={parsed}
      game={subject.game}
      on={sound.on}
      onDay={(on) => change({ on })}
    />
  );
  return (
    <Grading
      subject={refusal ? undefined : subject}
      about={form}
      actions={keep}
      instead={<Welcome />}
    />
  );
}
