import { kindOf } from "@wordie/core/rules";
import { describeRules } from "@wordie/messages";
import { checked, makeChallenge, passOn } from "@wordie/play";
import { useState } from "react";
import { preferences } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { useToday } from "../../ui/clock.tsx";
import { TextField } from "../../ui/field.tsx";
import styles from "../../ui/mode-tab.module.css";
import type { TabProps } from "../../ui/mode-tab.ts";
import { Notice } from "../../ui/notice.tsx";
import { Switch } from "../../ui/switch.tsx";
import { LinkCard } from "./link-card.tsx";
import { SignatureField, useSignature } from "./signature.tsx";

export function ChallengeMaker({ name, game, lastRace, onStart }: TabProps) {
  const played = game?.finished;
  const today = useToday();
  const passedOn = played && (played.written ?? played.secrets).join(", ");
  const [word, setWord] = useState(passedOn ?? "");
  const [clue, setClue] = useState("");
  const [asked, setAsked] = useState(played !== undefined);
  const [withResult, setWithResult] = useState(true);
  const signature = useSignature();
  const passing = word === passedOn ? played : undefined;
  const from = withResult ? signature : undefined;
  const { value, problem } = checked(t, () =>
    passing
      ? {
          rules: { ...passing.rules, evil: false },
          code: passOn(passing, { clue, from, last: lastRace }),
        }
      : makeChallenge(
          name,
          { word, clue, language: game?.rules.language?.code },
          today,
          preferences[name].get(),
        ),
  );
  const hint =
    kindOf({ game: name }).secretCounts.length > 1 ? t.siteModes.maker.commas() : undefined;
  return (
    <div className={styles.panel}>
      <form
        className={styles.panel}
        onSubmit={(event) => {
          event.preventDefault();
          setAsked(true);
        }}
      >
        <h3>{played ? t.siteModes.maker.passOn() : t.siteModes.maker.title()}</h3>
        <TextField
          label={t.siteModes.maker.secret()}
          note={value ? describeRules(t, value.rules).join(" · ") : hint}
          required
          value={word}
          onChange={(event) => {
            setWord(event.target.value);
            setAsked(false);
          }}
        />
        <TextField
          label={t.siteModes.maker.clue()}
          autoCapitalize="sentences"
          autoCorrect="on"
          spellCheck
          value={clue}
          onChange={(event) => setClue(event.target.value)}
        />
        {passing && (
          <Switch
            label={t.siteChallenges.withResult()}
            note={t.siteChallenges.withResultNote()}
            checked={withResult}
            onChange={setWithResult}
          />
        )}
        {passing && withResult && <SignatureField />}
        {asked && problem && <Notice problem>{problem}</Notice>}
        {!(asked && value) && (
          <Button type="submit" variant="primary">
            {t.siteModes.maker.make()}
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
