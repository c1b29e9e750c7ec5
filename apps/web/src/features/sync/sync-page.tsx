"use client";

import { inputError, syncText } from "@wordie/messages";
import { siteSyncText } from "@wordie/messages/site";
import { readServerUrl } from "@wordie/play/server";
import { describeJoining, describeStatus, type Joining, SyncError } from "@wordie/play/sync";
import { useEffect, useEffectEvent, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { HOME, hrefOf } from "../../platform/routes.ts";
import { siteServer, siteUrl } from "../../platform/server.ts";
import { t } from "../../platform/translator.ts";
import { Button, ButtonRow, LinkButton } from "../../ui/button.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { TextField } from "../../ui/field.tsx";
import { InView, Notice, Progress } from "../../ui/notice.tsx";
import { Columns, Note, Panel } from "../../ui/panel.tsx";
import { useAction } from "../../ui/use-action.tsx";
import { sync } from "./device.ts";
import { PairingPanel } from "./pairing-panel.tsx";
import { useSyncStatus } from "./status-line.tsx";
import styles from "./sync.module.css";

const phraseHere = () => (sync.status.kind === "on" ? sync.status.phrase : undefined);

/** Once the device is paired under a phrase that it lacked, a failure is for the status line. */
async function pairing(job: () => Promise<unknown>): Promise<void> {
  const before = phraseHere();
  await job().catch((error) => {
    if (!(error instanceof SyncError) || !phraseHere() || phraseHere() === before) throw error;
  });
}

/** Hands over a link's phrase, which must not stay in the address bar to be seen or sent on. */
function useLinkedPhrase(onPhrase: (phrase: string) => void): void {
  const take = useEffectEvent(() => {
    const phrase = location.hash.slice(1);
    if (!phrase) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    onPhrase(phrase.replaceAll(/-|%20/g, " "));
  });
  useEffect(() => {
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
}

interface PhraseFormProps {
  typed: string;
  onType(typed: string): void;
  onSubmit(): void;
}

/** Twelve words do not fit a phone's line, and a mistyped one must be in view to be mended. */
function PhraseForm({ typed, onType, onSubmit }: PhraseFormProps) {
  const text = siteSyncText(t).join;
  return (
    <Panel title={text.title()}>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <label>
          <span>{text.label()}</span>
          <textarea
            rows={3}
            required
            autoCapitalize="none"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="go"
            value={typed}
            onChange={({ target }) => onType(target.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              event.currentTarget.form?.requestSubmit();
            }}
          />
        </label>
        <Button type="submit">{text.check()}</Button>
      </form>
    </Panel>
  );
}

const ENDINGS = ["renew", "off", "erase"] as const;
type Ending = (typeof ENDINGS)[number];

function Endings({ onChoose }: { onChoose(ending: Ending): void }) {
  const text = siteSyncText(t);
  const [asked, ask] = useState<Ending>();
  return (
    <Panel title={text.ending()}>
      <Note>{text.untouched()}</Note>
      {ENDINGS.map((ending) => (
        <Button key={ending} onClick={() => ask(ending)}>
          {text[ending].action()}
        </Button>
      ))}
      {asked && (
        <Confirm
          title={text[asked].action()}
          warning={text[asked].warning()}
          action={text[asked].action()}
          onConfirm={() => onChoose(asked)}
          onClose={() => ask(undefined)}
        />
      )}
    </Panel>
  );
}

export function SyncPage() {
  const status = useSyncStatus();
  const { run, isBusy, notice } = useAction();
  const [[typed, setTyped], [typedServer, setTypedServer]] = [useState(""), useState("")];
  const [joining, setJoining] = useState<Joining>();
  const [showsPhrase, setShowsPhrase] = useState(false);
  const text = siteSyncText(t);

  /** A link to these very pages names no server, since they may be on a static host. */
  function serverFor(linked?: string): string {
    const server = (linked !== siteUrl() && linked) || siteServer() || readServerUrl(typedServer);
    if (server) return server;
    throw inputError("bad-option", siteSyncText.coded(typedServer ? "server.bad" : "server.note"));
  }

  const start = () =>
    run(async () => {
      await sync.start(serverFor());
      setShowsPhrase(true);
    });

  const check = (phrase: string) =>
    run(async () => {
      const found = await sync.preview(phrase, serverFor);
      const { status: own } = sync;
      const isOwn = own.kind === "on" && own.phrase === found.phrase && own.server === found.server;
      if (isOwn) return text.join.already();
      return setJoining(found);
    });

  const join = (chosen: Joining) =>
    run(async () => {
      await pairing(() => sync.join(chosen));
      setJoining(undefined);
      setTyped("");
      return text.join.done();
    });

  const end = (ending: Ending) =>
    run(async () => {
      if (ending === "renew") await pairing(() => sync.renew());
      else await sync[ending]();
      setShowsPhrase(ending === "renew");
      return syncText(t)[
        ({ renew: "renewed", off: "turnedOff", erase: "erased" } as const)[ending]
      ]();
    });

  useLinkedPhrase((phrase) => {
    setTyped(phrase);
    check(phrase);
  });

  if (!status) return null;
  const line = describeStatus(t, status, platform.clock());
  const outcome = isBusy ? (
    <InView>
      <Progress label={syncText(t).status.syncing()} />
    </InView>
  ) : (
    notice
  );

  if (joining) {
    return (
      <>
        <Panel title={text.join.ask()}>
          <p role="status">{describeJoining(t, joining)}</p>
          <ButtonRow>
            <Button variant="primary" autoFocus onClick={() => join(joining)}>
              {text.join.action()}
            </Button>
            <Button onClick={() => setJoining(undefined)}>{t.site.cancel()}</Button>
          </ButtonRow>
        </Panel>
        {outcome}
      </>
    );
  }

  if (status.kind === "off") {
    return (
      <>
        {status.ended && <Notice>{line}</Notice>}
        {!siteServer() && (
          <TextField
            label={text.server.label()}
            note={text.server.note()}
            inputMode="url"
            value={typedServer}
            onChange={({ target }) => setTypedServer(target.value)}
          />
        )}
        <Columns
          first={
            <Panel title={text.start.title()}>
              <p>{text.start.note()}</p>
              <Button variant="primary" onClick={start}>
                {text.start.action()}
              </Button>
            </Panel>
          }
          second={<PhraseForm typed={typed} onType={setTyped} onSubmit={() => check(typed)} />}
        />
        {outcome}
      </>
    );
  }

  const state = (
    <Panel title={text.on()}>
      <p role="status">{line}</p>
      <ButtonRow>
        <LinkButton variant={showsPhrase ? "plain" : "primary"} href={hrefOf(HOME)}>
          {t.site.tool.play()}
        </LinkButton>
        <Button aria-expanded={showsPhrase} onClick={() => setShowsPhrase(!showsPhrase)}>
          {text.add.title()}
        </Button>
        <Button onClick={() => sync.request(0)}>{text.now()}</Button>
      </ButtonRow>
    </Panel>
  );
  const phrase = showsPhrase && <PairingPanel server={status.server} phrase={status.phrase} />;
  return (
    <>
      {outcome}
      <Columns first={state} second={phrase} third={<Endings onChoose={end} />} />
    </>
  );
}
