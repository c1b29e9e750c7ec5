import { type Game, LIMITS, type Options, optionsOf, setUp, writeChallenge } from "@wordie/core";
import { describeRules } from "@wordie/core/wording";
import { useState } from "react";
import { preferences } from "../settings/preferences.ts";
import { hrefOf } from "../site/routes.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/button.tsx";
import { useToday } from "../ui/clock.tsx";
import { Field } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import { useSharing } from "../ui/sharing.tsx";
import styles from "./modes.module.css";
import type { TabProps } from "./tab-props.ts";

/** The button that made the challenge has just left the page. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

function Made({ code, link, onPlay }: { code: string; link: string; onPlay(): void }) {
  const { share, copy, copied, fallback } = useSharing();
  return (
    <section className={styles.made} aria-label="Your challenge" tabIndex={-1} ref={takeFocus}>
      <Field label="Link">
        {(control) => (
          <input
            {...control}
            type="text"
            readOnly
            value={link}
            onFocus={(e) => e.target.select()}
          />
        )}
      </Field>
      <p>
        <small>Code, also for the terminal:</small> <code translate="no">{code}</code>
      </p>
      <div className={styles.buttons}>
        <Button variant="primary" onClick={() => share(link)}>
          {copied === link ? "Link copied" : "Share link"}
        </Button>
        <Button onClick={() => copy(code)}>{copied === code ? "Code copied" : "Copy code"}</Button>
        <Button onClick={onPlay}>Play it here</Button>
      </div>
      {fallback}
    </section>
  );
}

export function ChallengeMaker({ name, played, onStart }: TabProps & { played?: Game }) {
  const today = useToday();
  const passedOn = played?.secrets.join(", ");
  const [word, setWord] = useState(passedOn ?? "");
  const [clue, setClue] = useState("");
  const [asked, setAsked] = useState(played !== undefined);
  const { value, reason } = attempt(() => {
    const same: Options = played && word === passedOn ? optionsOf(played.rules) : {};
    const liked = word === passedOn ? {} : preferences[name].get();
    const { rules, secrets = [] } = setUp(name, { ...same, evil: false, word }, today, liked);
    return { rules, code: writeChallenge({ rules, secrets, clue }) };
  });
  const hint = name === "hangman" ? undefined : "For several boards, put commas between the words.";
  return (
    <div className={styles.panel}>
      <form
        className={styles.panel}
        onSubmit={(event) => {
          event.preventDefault();
          setAsked(true);
        }}
      >
        <h3>{played ? "Pass this game on, or pick a word" : "Pick a word for a friend"}</h3>
        <Field label="Secret word" note={value ? describeRules(value.rules).join(" · ") : hint}>
          {(control) => (
            <input
              {...control}
              type="text"
              required
              autoComplete="off"
              autoCapitalize="none"
              spellCheck={false}
              value={word}
              onChange={(event) => {
                setWord(event.target.value);
                setAsked(false);
              }}
            />
          )}
        </Field>
        <Field label="Clue (optional)">
          {(control) => (
            <input
              {...control}
              type="text"
              autoComplete="off"
              maxLength={LIMITS.clueLength}
              value={clue}
              onChange={(event) => setClue(event.target.value)}
            />
          )}
        </Field>
        {asked && reason && <Notice problem>{reason}</Notice>}
        {!(asked && value) && (
          <Button type="submit" variant="primary">
            Make a challenge
          </Button>
        )}
      </form>
      {asked && value && (
        <Made
          code={value.code}
          link={location.origin + hrefOf(name, { challenge: value.code })}
          onPlay={() => onStart({ challenge: value.code }, {})}
        />
      )}
    </div>
  );
}
