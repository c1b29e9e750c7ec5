"use client";

import type { GameName } from "@wordie/core";
import { nameOfGame, speakKnowledge } from "@wordie/messages";
import { emptyView, type GameState } from "@wordie/play";
import { useEffect, useMemo, useRef, useState } from "react";
import { HOME, hrefOf } from "../../platform/routes.ts";
import { describeList } from "../../platform/small-print.ts";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { lazyDialog } from "../../ui/lazy-dialog.tsx";
import { useTitle } from "../../ui/page.tsx";
import type { Tab } from "../modes/modes.tsx";
import { Banners } from "./banners.tsx";
import { BoardArea } from "./board/board-area.tsx";
import { Keyboard } from "./board/keyboard.tsx";
import { useDaily } from "./ending/use-daily.ts";
import { useEnded } from "./ending/use-ended.ts";
import styles from "./game-screen.module.css";
import { GiveUp } from "./give-up.tsx";
import { Instructions } from "./instructions.tsx";
import { useParts } from "./on-demand.tsx";
import { StatusLine } from "./status-line.tsx";
import { Toolbar } from "./toolbar.tsx";
import { useGame } from "./use-game.ts";
import { useKeys } from "./use-keys.ts";
import { welcome } from "./welcome.ts";

const Modes = lazyDialog(async () => (await import("../modes/modes.tsx")).Modes);

/**
 * A key for the board and keyboard. Replaced whole, they cannot be seen to shift; but that is slow,
 * so a first game that looks just like the built page takes over the elements already there.
 */
function useScene(built: object, { game, notice, notes }: GameState): string {
  const [adopted, setAdopted] = useState<{ id?: string }>();
  if (!game) return "built";
  if (!adopted) {
    const sameRules = JSON.stringify(game.rules) === JSON.stringify(built);
    const same = sameRules && !game.begun && !notice && notes.length === 0;
    setAdopted({ id: same ? game.id : undefined });
  }
  return game.id === adopted?.id ? "built" : game.id;
}

export function GameScreen({ name }: { name: GameName }) {
  const { state, intents, alert, dismissAlert } = useGame(name);
  const { game } = state;
  useTitle(
    name === HOME ? t.sitePages.title() : t.sitePages.titleOf({ page: nameOfGame(t, name) }),
  );
  const empty = useMemo(() => emptyView(name), [name]);
  const view = game?.view ?? empty;
  const scene = useScene(empty.rules, state);
  const justEnded = view.status !== "playing" && view.guesses.length > state.earlier;
  const { Ending, Rival } = useParts(state);
  const ended = useEnded(view, justEnded) && Ending && game?.finished;
  const daily = useDaily(name, game, (language) =>
    intents.open({ options: { daily: true, language } }),
  );
  const [dialog, setDialog] = useState<Tab>();
  /** The game that is to be given up. The question goes when that game does. */
  const [givingUp, setGivingUp] = useState<string>();
  if (givingUp && (givingUp !== game?.id || game.finished)) setGivingUp(undefined);
  const recap = () => announce(speakKnowledge(t, view));
  const instructions = useRef<HTMLDialogElement>(null);

  useEffect(() => game && welcome(name), [game, name]);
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
        game={game}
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
          {t.siteGame.recap()}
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
      <p className={styles.print} key={`print ${game?.id}`}>
        <span>{game && describeList(game)}</span> <span>{game && t.sitePrint.notAffiliated()}</span>
      </p>
      <Instructions ref={instructions} view={view} game={game} />
      {givingUp && (
        <GiveUp onConfirm={() => intents.giveUp(givingUp)} onClose={() => setGivingUp(undefined)} />
      )}
      {dialog && (
        <Modes
          name={name}
          first={dialog}
          game={game}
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
