import { optionsOf } from "@wordie/core";
import { kindOf } from "@wordie/core/internal";
import { describeRules, siteModesText } from "@wordie/messages";
import { checked, makeChallenge } from "@wordie/play";
import { useState } from "react";
import { preferences } from "../settings/preferences.ts";
import { hrefOf } from "../site/routes.ts";
import { Button } from "../ui/button.tsx";
import { useToday } from "../ui/clock.tsx";
import { TextField } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import { useSharing } from "../ui/sharing.tsx";
import styles from "./modes.module.css";
import type { TabProps } from "./tab-props.ts";

const text = siteModesText.maker;

/** The button that made the challenge has just left the page. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

function Made({ code, link, onPlay }: { code: string; link: string; onPlay(): void }) {
  const { share, copy, copied, fallback } = useSharing();
  return (
    <section className={styles.made} aria-label={text.made()} tabIndex={-1} ref={takeFocus}>
      <TextField label={text.link()} readOnly value={link} onFocus={(e) => e.target.select()} />
      <p>
        <small>{text.code()}</small> <code translate="no">{code}</code>
      </p>
      <div className={styles.buttons}>
        <Button variant="primary" onClick={() => share(link)}>
          {copied === link ? text.linkCopied() : text.share()}
        </Button>
        <Button onClick={() => copy(code)}>
          {copied === code ? text.codeCopied() : text.copy()}
        </Button>
        <Button onClick={onPlay}>{text.play()}</Button>
      </div>
      {fallback}
    </section>
  );
}

export function ChallengeMaker({ name, shown, onStart }: TabProps) {
  const played = shown?.finished;
  const today = useToday();
  const passedOn = played?.secrets.join(", ");
  const [word, setWord] = useState(passedOn ?? "");
  const [clue, setClue] = useState("");
  const [asked, setAsked] = useState(played !== undefined);
  const { value, problem } = checked(() =>
    played && word === passedOn
      ? makeChallenge(name, { ...optionsOf(played.rules), evil: false, word, clue }, today)
      : makeChallenge(
          name,
          { word, clue, language: shown?.rules.language?.code },
          today,
          preferences[name].get(),
        ),
  );
  const hint = kindOf({ game: name }).secretCounts.length > 1 ? text.commas() : undefined;
  return (
    <div className={styles.panel}>
      <form
        className={styles.panel}
        onSubmit={(event) => {
          event.preventDefault();
          setAsked(true);
        }}
      >
        <h3>{played ? text.passOn() : text.title()}</h3>
        <TextField
          label={text.secret()}
          note={value ? describeRules(value.rules).join(" · ") : hint}
          required
          value={word}
          onChange={(event) => {
            setWord(event.target.value);
            setAsked(false);
          }}
        />
        <TextField
          label={text.clue()}
          autoCapitalize="sentences"
          autoCorrect="on"
          spellCheck
          value={clue}
          onChange={(event) => setClue(event.target.value)}
        />
        {asked && problem && <Notice problem>{problem}</Notice>}
        {!(asked && value) && (
          <Button type="submit" variant="primary">
            {text.make()}
          </Button>
        )}
      </form>
      {asked && value && (
        <Made
          code={value.code}
          link={location.origin + hrefOf(name, { challenge: value.code })}
          onPlay={() => onStart({ options: { challenge: value.code } })}
        />
      )}
    </div>
  );
}
