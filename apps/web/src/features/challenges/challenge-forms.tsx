import { readChallenge } from "@wordie/core";
import { kindOf } from "@wordie/core/rules";
import { describeRules } from "@wordie/messages";
import { siteChallengesText, siteModesText } from "@wordie/messages/site";
import { checked } from "@wordie/play";
import { codesIn, makeChallenge, passOn } from "@wordie/play/challenges";
import { type SubmitEvent, useState } from "react";
import { sheetHrefOf } from "../../platform/routes.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { useToday } from "../../ui/clock.tsx";
import { Switch, TextField } from "../../ui/field.tsx";
import styles from "../../ui/mode-tab.module.css";
import type { TabProps } from "../../ui/mode-tab.ts";
import { Notice } from "../../ui/notice.tsx";
import { LinkCard } from "./link-card.tsx";
import { PlayerNameField, usePlayerName } from "./players.tsx";

export function ChallengeMaker({ name, game, language, lastRace, onStart }: TabProps) {
  const played = game?.finished;
  const today = useToday();
  const passedOn = played && (played.written ?? played.secrets).join(", ");
  const [word, setWord] = useState(passedOn ?? "");
  const [clue, setClue] = useState("");
  const [asked, setAsked] = useState(played !== undefined);
  const [withResult, setWithResult] = useState(true);
  const playerName = usePlayerName();
  const passing = word === passedOn ? played : undefined;
  const from = withResult ? playerName : undefined;
  const { value, problem } = checked(t, () =>
    passing
      ? {
          rules: { ...passing.rules, evil: false },
          code: passOn(passing, { clue, from, last: lastRace }),
        }
      : makeChallenge(
          name,
          { word, clue, language: language ?? game?.rules.language?.code },
          today,
          preferences[name].get(),
        ),
  );
  const hint =
    kindOf({ game: name }).secretCounts.length > 1 ? siteModesText(t).maker.commas() : undefined;
  return (
    <div className={styles.panel}>
      <form
        className={styles.panel}
        onSubmit={(event) => {
          event.preventDefault();
          setAsked(true);
        }}
      >
        <h3>{played ? siteModesText(t).maker.passOn() : siteModesText(t).maker.title()}</h3>
        <TextField
          label={siteModesText(t).maker.secret()}
          note={value ? describeRules(t, value.rules).join(" · ") : hint}
          required
          value={word}
          onChange={(event) => {
            setWord(event.target.value);
            setAsked(false);
          }}
        />
        <TextField
          label={siteModesText(t).maker.clue()}
          autoCapitalize="sentences"
          autoCorrect="on"
          spellCheck
          value={clue}
          onChange={(event) => setClue(event.target.value)}
        />
        {passing && (
          <Switch
            label={siteChallengesText(t).withResult()}
            note={siteChallengesText(t).withResultNote()}
            checked={withResult}
            onChange={setWithResult}
          />
        )}
        {passing && withResult && <PlayerNameField />}
        {asked && problem && <Notice problem>{problem}</Notice>}
        {!(asked && value) && (
          <Button type="submit" variant="primary">
            {siteModesText(t).maker.make()}
          </Button>
        )}
      </form>
      {asked && value && (
        <LinkCard
          game={name}
          code={value.code}
          onPlay={() => onStart({ options: { challenge: value.code } })}
        />
      )}
    </div>
  );
}

export function ChallengeEntry({ onStart }: TabProps) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const read = checked(t, () => readChallenge(text));
    if (read.value?.sheet) location.assign(sheetHrefOf(codesIn(text)));
    else if (read.value) onStart({ options: { challenge: text } });
    setProblem(read.problem);
  }
  return (
    <form className={styles.entry} onSubmit={submit}>
      <h3>{siteModesText(t).entry.title()}</h3>
      {problem && <Notice problem>{problem}</Notice>}
      <TextField
        label={siteModesText(t).entry.label()}
        required
        value={text}
        onChange={(event) => setText(event.target.value)}
        action={<Button type="submit">{siteModesText(t).entry.play()}</Button>}
      />
    </form>
  );
}
