"use client";

import type { GameName } from "@wordie/core";
import { siteGameText, sitePrintText, speakKnowledge } from "@wordie/messages";
import { emptyView, type TableState } from "@wordie/play";
import { useEffect, useMemo, useRef, useState } from "react";
import { BoardArea } from "../board/board-area.tsx";
import { Keyboard } from "../board/keyboard.tsx";
import { useDaily } from "../ending/use-daily.ts";
import { useEnded } from "../ending/use-ended.ts";
import type { Tab } from "../modes/modes.tsx";
import { hrefOf } from "../site/routes.ts";
import { describeList } from "../site/small-print.ts";
import { announce } from "../ui/announcer.tsx";
import { lazyDialog } from "../ui/lazy-dialog.tsx";
import { Banners } from "./banners.tsx";
import styles from "./game-screen.module.css";
import { GiveUp } from "./give-up.tsx";
import { Instructions } from "./instructions.tsx";
import { useParts } from "./on-demand.tsx";
import { StatusLine } from "./status-line.tsx";
import { Toolbar } from "./toolbar.tsx";
import { useKeys } from "./use-keys.ts";
import { useTable } from "./use-table.ts";
import { welcome } from "./welcome.ts";

const Modes = lazyDialog(async () => (await import("../modes/modes.tsx")).Modes);

/**
 * A key for the board and keyboard. Replaced whole, they cannot be seen to shift; but that is slow,
 * so a first game that looks just like the built page takes over the elements already there.
 */
function useScene(built: object, { shown, notice, notes }: TableState): string {
  const [adopted, setAdopted] = useState<{ id?: string }>();
  if (!shown) return "built";
  if (!adopted) {
    const sameRules = JSON.stringify(shown.rules) === JSON.stringify(built);
    const same = sameRules && !shown.begun && !notice && notes.length === 0;
    setAdopted({ id: same ? shown.id : undefined });
  }
  return shown.id === adopted?.id ? "built" : shown.id;
}

export function GameScreen({ name }: { name: GameName }) {
  const { state, intents, alert, dismissAlert } = useTable(name);
  const { shown } = state;
  const empty = useMemo(() => emptyView(name), [name]);
  const view = shown?.view ?? empty;
  const scene = useScene(empty.rules, state);
  const justEnded = view.status !== "playing" && view.guesses.length > state.earlier;
  const { Ending, Rival } = useParts(state);
  const ended = useEnded(view, justEnded) && Ending && shown?.finished;
  const daily = useDaily(name, shown, (language) =>
    intents.open({ options: { daily: true, language } }),
  );
  const [dialog, setDialog] = useState<Tab>();
  /** The game that is to be given up. The question goes when that game does. */
  const [givingUp, setGivingUp] = useState<string>();
  if (givingUp && (givingUp !== shown?.id || shown.finished)) setGivingUp(undefined);
  const recap = () => announce(speakKnowledge(view));
  const instructions = useRef<HTMLDialogElement>(null);

  useEffect(() => shown && welcome(name), [shown, name]);
  useKeys({
    rules: view.rules,
    typing: state.draft !== "",
    onLetters: intents.type,
    onErase: intents.erase,
    onEnter() {
      if (ended) intents.playAgain();
      // The next game may have been dealt, and typed in, before it is drawn.
      intents.enter();
    },
    onCoach: ended ? () => location.assign(hrefOf("review", { id: ended.id })) : intents.hint,
    onRecap: recap,
  });

  return (
    <main className={styles.screen} aria-busy={!state.ready && !alert?.problem}>
      <Toolbar
        shown={shown}
        view={view}
        onHelp={() => instructions.current?.showModal()}
        onHint={intents.hint}
        onGiveUp={() => intents.current().then(setGivingUp)}
        onModes={() => setDialog("random")}
      />
      <Banners
        state={state}
        daily={daily}
        alert={alert}
        onDismiss={dismissAlert}
        onResume={intents.resume}
      />
      <BoardArea key={`board ${scene}`} view={view} state={state} intents={intents} />
      {Rival && state.race && <Rival race={state.race} view={view} over={!!ended} />}
      <div className={styles.dock} key={`dock ${scene}`}>
        <button type="button" className={styles.recap} onClick={recap}>
          {siteGameText.recap()}
        </button>
        {ended ? (
          <Ending
            key={ended.id}
            game={ended}
            state={state}
            view={view}
            fresh={justEnded}
            daily={daily}
            onPlayAgain={intents.playAgain}
            onReplay={intents.replay}
            onStart={intents.open}
            onOpen={setDialog}
          />
        ) : (
          <>
            <StatusLine state={state} view={view} />
            <Keyboard view={view} intents={intents} />
          </>
        )}
      </div>
      <p className={styles.print} key={`print ${shown?.id}`}>
        <span>{shown && describeList(shown)}</span>{" "}
        <span>{shown && sitePrintText.notAffiliated()}</span>
      </p>
      <Instructions ref={instructions} view={view} shown={shown} />
      {givingUp && (
        <GiveUp onConfirm={() => intents.giveUp(givingUp)} onClose={() => setGivingUp(undefined)} />
      )}
      {dialog && (
        <Modes
          name={name}
          first={dialog}
          shown={shown}
          lastRace={state.rematch?.last}
          onStart={intents.open}
          onClose={() => {
            setDialog(undefined);
            intents.takePreferences();
          }}
        />
      )}
    </main>
  );
}
