"use client";

import type { Day, GameName, View } from "@wordie/core";
import {
  describeEnd,
  describeRules,
  nameOfGame,
  speakKnowledge,
  spellDay,
  titleOf,
} from "@wordie/messages";
import { sitePrintText } from "@wordie/messages/site";
import { emptyView, type GameState, type PlayerGame } from "@wordie/play/game";
import { useEffect, useMemo, useRef, useState } from "react";
import { HOME, hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/button.tsx";
import { useToday } from "../../ui/clock.tsx";
import { Dialog, lazyDialog } from "../../ui/dialog.tsx";
import { useTitle } from "../../ui/page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { DealtFrom } from "../../ui/word-sources.tsx";
import { Rival } from "../challenges/rival.tsx";
import type { Tab } from "../modes/modes.tsx";
import { Banners } from "./banners.tsx";
import { BoardArea } from "./board/board.tsx";
import { Keyboard } from "./board/keyboard.tsx";
import { StatusLine, Tool } from "./controls.tsx";
import type { EndingProps } from "./ending.tsx";
import styles from "./game-screen.module.css";
import { Instructions, invitationIn } from "./instructions.tsx";
import { useDaily } from "./use-daily.ts";
import { useGame } from "./use-game.ts";
import { useKeys } from "./use-keys.ts";
import { welcome } from "./welcome.ts";

interface ToolbarProps {
  game?: PlayerGame;
  view: View;
  onHelp(): void;
  onHint(): void;
  onGiveUp(): void;
  onModes(): void;
}

function nameOfDay(day: Day, today: Day): string {
  return day === today ? t.siteGame.daily() : spellDay(t, day, { dateStyle: "medium" });
}

function Toolbar({ game, view, onHelp, onHint, onGiveUp, onModes }: ToolbarProps) {
  const today = useToday();
  const over = view.status !== "playing";
  const kind = game?.source.kind === "daily" ? [nameOfDay(game.source.day, today)] : [];
  const facts = [...kind, ...describeRules(t, view.rules)];
  return (
    <div className={styles.toolbar}>
      <div className={styles.title} key={game?.id}>
        <h1 translate="no">{game ? titleOf(t, game) : nameOfGame(t, view.rules.game)}</h1>
        <p>{facts.map((fact) => fact.replaceAll(" ", "\u00a0")).join(" · ")}</p>
      </div>
      <Tool icon="help" onClick={onHelp}>
        {t.siteGame.help()}
      </Tool>
      <Tool icon="hint" onClick={onHint} disabled={over || game?.offersHints === false}>
        {t.siteGame.hint()}
      </Tool>
      <Tool icon="flag" onClick={onGiveUp} disabled={over}>
        {t.siteGame.giveUp.action()}
      </Tool>
      <Tool icon="modes" onClick={onModes}>
        {t.siteGame.modes()}
      </Tool>
    </div>
  );
}

function GiveUp({ onConfirm, onClose }: { onConfirm(): void; onClose(): void }) {
  // Not by submitting: the game may end, and take this dialog away, before the form could be sent.
  function confirm() {
    onConfirm();
    onClose();
  }
  const actions = (
    <>
      <Button type="submit" data-autofocus>
        {t.siteGame.giveUp.decline()}
      </Button>
      <Button variant="danger" onClick={confirm}>
        {t.siteGame.giveUp.action()}
      </Button>
    </>
  );
  return (
    <Dialog title={t.siteGame.giveUp.title()} actions={actions} onClose={onClose}>
      <p>{t.siteGame.giveUp.warning()}</p>
    </Dialog>
  );
}

/** Whether to show the result. After a last guess it waits for the tiles to turn over. */
function useEnded(view: View, justEnded: boolean): boolean {
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    if (!justEnded) return;
    const still = matchMedia("(prefers-reduced-motion)").matches;
    const timer = setTimeout(() => setWaited(true), still ? 300 : 1100);
    return () => {
      clearTimeout(timer);
      setWaited(false);
    };
  }, [justEnded]);
  return view.status !== "playing" && (waited || !justEnded || view.gaveUp);
}

/** Stands in if the connection was lost before the real one came. */
function BareEnding({ view, onPlayAgain }: EndingProps) {
  return (
    <section aria-label={t.siteGame.ending.result()}>
      <h2>{describeEnd(t, view)}</h2>
      <Button onClick={onPlayAgain}>{t.siteGame.ending.playAgain()}</Button>
    </section>
  );
}

/** The ending is large, so it is fetched with a game's first move and is there by the last. */
function useEnding({ game }: GameState) {
  const ending = useLoaded(game?.begun && "ending", () =>
    import("./ending.tsx").catch(() => ({ Ending: BareEnding })),
  );
  return ending?.Ending;
}

const Modes = lazyDialog(async () => (await import("../modes/modes.tsx")).Modes);

/**
 * A key for the board and keyboard. Replaced whole, they cannot be seen to shift; but that is slow,
 * so a first game that looks just like the built page takes over the elements already there.
 */
function useBoardKey(built: object, { game, notice, notes }: GameState): string {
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
  const boardKey = useBoardKey(empty.rules, state);
  const justEnded = view.status !== "playing" && view.guesses.length > state.earlier;
  const Ending = useEnding(state);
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
  const [askedForHelp, setAskedForHelp] = useState(false);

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
        onHelp={() => {
          setAskedForHelp(true);
          instructions.current?.showModal();
        }}
        onHint={intents.hint}
        onGiveUp={() => intents.current().then(setGivingUp)}
        onModes={() => setDialog("random")}
      />
      <Banners
        state={state}
        daily={daily}
        alert={alert}
        codeOfSet={intents.code}
        onDismiss={dismissAlert}
        onResume={intents.resume}
      />
      <BoardArea key={`board ${boardKey}`} view={view} state={state} intents={intents} />
      {state.race && <Rival race={state.race} view={view} over={!!ended} />}
      <div className={styles.dock} key={`dock ${boardKey}`}>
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
        <span>{game && <DealtFrom game={game} />}</span>{" "}
        <span>{game && sitePrintText(t).notAffiliated()}</span>
      </p>
      <Instructions
        ref={instructions}
        view={view}
        game={game}
        invitation={askedForHelp ? undefined : invitationIn(state)}
      />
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
