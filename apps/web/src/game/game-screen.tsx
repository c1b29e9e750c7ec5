"use client";

import { FIRST_DAILY, type Game, type GameName, setUp, viewOf } from "@wordie/core";
import { describeSource } from "@wordie/core/wording";
import { siteGameText, sitePrintText } from "@wordie/messages";
import { useEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { BoardArea } from "../board/board-area.tsx";
import { Keyboard } from "../board/keyboard.tsx";
import { Ending } from "../ending/ending.tsx";
import { useEnded } from "../ending/use-ended.ts";
import type { Tab } from "../modes/modes.tsx";
import { hrefOf } from "../site/routes.ts";
import { describeList } from "../site/small-print.ts";
import { onRecordsChange } from "../store/index.ts";
import { lazyDialog } from "../ui/lazy-dialog.tsx";
import { Banners } from "./banners.tsx";
import styles from "./game-screen.module.css";
import { GiveUp } from "./give-up.tsx";
import { Instructions } from "./instructions.tsx";
import { StatusLine } from "./status-line.tsx";
import { Table, type TableState } from "./table.ts";
import { Toolbar } from "./toolbar.tsx";
import { useKeys } from "./use-keys.ts";
import { welcome } from "./welcome.ts";

const Modes = lazyDialog(async () => (await import("../modes/modes.tsx")).Modes);

/** The empty board that the page is built with. */
function undealt(name: GameName): Game {
  const { rules, source } = setUp(name, {}, FIRST_DAILY);
  const times = { day: FIRST_DAILY, startedAt: "", playedAt: "" };
  return { version: 1, id: "", ...times, source, list: "", rules, secrets: ["?"], moves: [] };
}

function useTable(name: GameName) {
  const [table] = useState(() => new Table(name));
  useEffect(() => {
    table.visit();
    return onRecordsChange(() => table.catchUp());
  }, [table]);
  const read = () => table.state;
  return [table, useSyncExternalStore(table.subscribe, read, read)] as const;
}

/**
 * A key for the board and keyboard. Replaced whole, they cannot be seen to shift; but that is slow,
 * so a first game that looks just like the built page takes over the elements already there.
 */
function useScene(name: GameName, { game, problem, unknownSecret }: TableState): string {
  const [adopted, setAdopted] = useState<{ id?: string }>();
  if (!game) return "built";
  if (!adopted) {
    const sameRules = JSON.stringify(game.rules) === JSON.stringify(undealt(name).rules);
    const hasNotes = problem || unknownSecret || describeSource(game);
    const same = sameRules && game.moves.length === 0 && !hasNotes;
    setAdopted({ id: same ? game.id : undefined });
  }
  return game.id === adopted?.id ? "built" : game.id;
}

export function GameScreen({ name }: { name: GameName }) {
  const [table, state] = useTable(name);
  const { game } = state;
  const view = useMemo(() => viewOf(game ?? undealt(name)), [game, name]);
  const scene = useScene(name, state);
  const justEnded = view.status !== "playing" && view.guesses.length > state.earlier;
  const ended = useEnded(view, justEnded) && game;
  const [dialog, setDialog] = useState<Tab | "give-up">();
  const close = () => setDialog(undefined);
  const instructions = useRef<HTMLDialogElement>(null);

  useEffect(() => game && welcome(name), [game, name]);
  useKeys({
    typing: state.draft !== "",
    onLetters: (letters) => table.type(letters),
    onForeign: () => table.refuse(siteGameText.foreignLetter()),
    onErase: () => table.erase(),
    onEnter: () => (ended ? table.playAgain() : table.enter()),
    onCoach: () =>
      ended ? location.assign(hrefOf("review", { id: ended.id })) : table.askForHint(),
    onRecap: () => table.sayWhatIsKnown(),
  });

  return (
    <main className={styles.screen} aria-busy={!state.ready && !state.problem}>
      <Toolbar
        game={game}
        view={view}
        onHelp={() => instructions.current?.showModal()}
        onHint={() => table.askForHint()}
        onGiveUp={() => setDialog("give-up")}
        onModes={() => setDialog("random")}
      />
      <Banners state={state} table={table} />
      <BoardArea key={`stage ${scene}`} view={view} state={state} />
      <div className={styles.dock} key={`dock ${scene}`}>
        <button type="button" className={styles.recap} onClick={() => table.sayWhatIsKnown()}>
          {siteGameText.recap()}
        </button>
        {ended ? (
          <Ending
            game={ended}
            view={view}
            fresh={justEnded}
            onPlayAgain={() => table.playAgain()}
            onOpen={setDialog}
          />
        ) : (
          <>
            <StatusLine state={state} view={view} />
            <Keyboard view={view} table={table} />
          </>
        )}
      </div>
      <p className={styles.print} key={`print ${game?.id}`}>
        <span>{game && describeList(game)}</span>{" "}
        <span>{game && sitePrintText.notAffiliated()}</span>
      </p>
      <Instructions ref={instructions} rules={view.rules} game={game} />
      {dialog === "give-up" && <GiveUp onConfirm={() => table.giveUp()} onClose={close} />}
      {dialog && dialog !== "give-up" && (
        <Modes
          name={name}
          first={dialog}
          played={ended || undefined}
          table={table}
          onClose={close}
        />
      )}
    </main>
  );
}
