import type { View } from "@wordie/core";
import type { RoundView } from "@wordie/core/rooms";
import { describeNote, roomsText, speakKnowledge } from "@wordie/messages";
import { siteRoomsText } from "@wordie/messages/site";
import type { GameController, GameState } from "@wordie/play/game";
import {
  describeIdleWait,
  describeWait,
  type InRoom,
  notesOf,
  type RoomController,
  secondsUntil,
} from "@wordie/play/rooms";
import { type CSSProperties, useEffect, useSyncExternalStore } from "react";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/button.tsx";
import { BoardArea } from "../game/board/board.tsx";
import { Keyboard } from "../game/board/keyboard.tsx";
import { StatusLine } from "../game/controls.tsx";
import screenStyles from "../game/game-screen.module.css";
import { useKeys } from "../game/use-keys.ts";
import { Rivals } from "./rivals.tsx";
import styles from "./round.module.css";
import { useNow } from "./use-room.ts";
import { describeFinished, describeProposal, leaderOf } from "./wording.ts";

interface RoundProps {
  controller: RoomController;
  room: InRoom;
  /** For a moment after it has ended, it is no longer the room's. */
  round: RoundView;
}

function Ballot({ controller, room, round }: RoundProps) {
  const text = siteRoomsText(t).vote;
  const { proposals, closesAt } = room.round?.ballot ?? { proposals: [], closesAt: null };
  const now = useNow(controller, closesAt !== null);
  const leader = leaderOf(round.ballot);
  const status = closesAt
    ? roomsText(t).clock.vote({ seconds: secondsUntil(closesAt, now) })
    : room.round && text.ask({ plays: room.plays });
  return (
    <section className={styles.ballot} aria-label={text.title()}>
      <div>
        <p>{status}</p>
        {room.isHost && closesAt && (
          <Button onClick={() => controller.countVotes()}>{text.count()}</Button>
        )}
      </div>
      <ul>
        {proposals
          .toSorted((one, other) => other.seats.length - one.seats.length)
          .map((proposal) => (
            <li key={proposal.guess}>
              <button
                type="button"
                aria-label={describeProposal(proposal)}
                aria-pressed={proposal.seats.includes(room.me.seat)}
                aria-disabled={!room.plays}
                data-leads={proposal === leader}
                style={
                  { "--share": proposal.seats.length / round.progress.length } as CSSProperties
                }
                onClick={() => room.plays && controller.guess(proposal.guess)}
              >
                <span translate="no">{proposal.guess.toUpperCase()}</span>{" "}
                <b>{proposal.seats.length}</b>
              </button>
            </li>
          ))}
      </ul>
    </section>
  );
}

/** The warning that a round will end because nobody is guessing. */
function IdleWarning({ controller, room }: RoundProps) {
  const isIdle = room.round?.deadline?.why === "idle";
  const now = useNow(controller, isIdle);
  const line = describeIdleWait(t, room, now);
  const isShown = !!line;
  // It is said once, not every second.
  useEffect(() => void (line && announce(line)), [isShown]);
  return line && <p data-late>{line}</p>;
}

function Keys({ game, state, view }: { game: GameController; state: GameState; view: View }) {
  const recap = () => announce(speakKnowledge(t, view));
  useKeys({
    rules: view.rules,
    typing: state.draft !== "",
    onLetters: (letters) => game.type(letters),
    onErase: () => game.erase(),
    onEnter: () => game.enter(),
    onCoach() {},
    onRecap: recap,
  });
  return (
    <>
      <button type="button" className={screenStyles.recap} onClick={recap}>
        {t.siteGame.recap()}
      </button>
      <StatusLine state={state} view={view} />
      <Keyboard view={view} intents={game} />
    </>
  );
}

export function Round(props: RoundProps) {
  const { controller, room, round } = props;
  const { game } = controller;
  const state = useSyncExternalStore(game.subscribe, () => game.state);
  const { together } = room.settings;
  const plays = round.progress.some(({ seat }) => seat === room.me.seat);
  const view = plays || together ? state.game?.view : undefined;
  const rivals = together ? [] : round.progress.filter(({ seat }) => seat !== room.me.seat);
  const wait = room.round && describeWait(t, room);
  const isPlaying = plays && view?.status === "playing";
  const layout = together ? "together" : !view ? "watching" : rivals.length > 0 ? "race" : "alone";
  return (
    <div className={styles.round} data-layout={layout} data-crowd={rivals.length > 3}>
      <div className={styles.notes}>
        {layout === "watching" && <h2>{describeFinished(round)}</h2>}
        {notesOf(round).map((note) => (
          <p key={note.kind}>{describeNote(t, note)}</p>
        ))}
        {!plays && wait && <p>{wait}</p>}
        {!together && <IdleWarning {...props} />}
      </div>
      {view && (
        <BoardArea
          view={view}
          state={state}
          intents={{ clue() {}, guess: (word) => controller.guess(word) }}
        />
      )}
      {rivals.length > 0 && (
        <Rivals rivals={rivals} round={round} players={room.players} besideBoard={!!view} />
      )}
      {together && <Ballot {...props} />}
      {view && (
        <div className={styles.dock}>
          {isPlaying ? (
            <Keys game={game} state={state} view={view} />
          ) : plays ? (
            <p className={styles.waiting}>{wait}</p>
          ) : (
            <div inert>
              <Keyboard view={view} intents={game} />
            </div>
          )}
        </div>
      )}
    </div>
  );
}
