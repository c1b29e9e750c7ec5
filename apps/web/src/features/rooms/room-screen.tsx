/** A room as one of its members sees it: the bar, the lobby, round or reveal, and what comes next. */
import type { RoundView } from "@wordie/core/rooms";
import { roomsText } from "@wordie/messages";
import { siteRoomsText } from "@wordie/messages/site";
import {
  clockEndOf,
  describeProblem,
  describeRound,
  describeWait,
  type InRoom,
  type RoomController,
  type RoomProblem,
  type RoomState,
  scoreTableOf,
  secondsUntil,
} from "@wordie/play/rooms";
import { type CSSProperties, useEffect, useState } from "react";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/button.tsx";
import { Confirm, type Question } from "../../ui/confirm.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useTitle } from "../../ui/page.tsx";
import { RankedScores } from "../challenges/ranked-scores.tsx";
import { Tool } from "../game/controls.tsx";
import { Invite, Lobby } from "./lobby.tsx";
import { takeFocus } from "./players.tsx";
import { PlayersDialog } from "./players-dialog.tsx";
import { Reveal } from "./reveal.tsx";
import styles from "./room-screen.module.css";
import { Round } from "./round.tsx";
import { useNow, useShownRound } from "./use-room.ts";
import { playersIn } from "./wording.ts";

interface RoomProps {
  controller: RoomController;
  state: RoomState;
  room: InRoom;
}

/** The seconds left at which a screen reader is told. From the last, the clock is red. */
const WARNINGS = [30, 10];

function Clock(props: { controller: RoomController; round: RoundView; endsAt: number }) {
  const { controller, round, endsAt } = props;
  const now = useNow(controller, true);
  const length = Math.round((endsAt - round.startedAt) / 1000);
  const seconds = Math.min(secondsUntil(endsAt, now), length);
  const left = roomsText(t).clock.clock({ seconds });
  const warning = seconds < length && WARNINGS.includes(seconds) && left;
  useEffect(() => void (warning && announce(warning)), [warning]);
  return (
    <p
      className={styles.clock}
      role="timer"
      aria-label={left}
      data-late={seconds <= Math.min(...WARNINGS)}
      style={{ "--left": seconds / length } as CSSProperties}
    >
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </p>
  );
}

function NewWord({ controller, state, room, onClose }: RoomProps & { onClose(): void }) {
  const text = siteRoomsText(t);
  const [word, setWord] = useState("");
  const [problem, setProblem] = useState<RoomProblem>();
  return (
    <Dialog title={text.rematch.action()} onClose={onClose}>
      <form
        // The whole class can see a presenter's screen.
        className={room.me.role === "presenter" ? styles.masked : undefined}
        onSubmit={(event) => {
          event.preventDefault();
          void controller.rematch(word.trim() || undefined).then(setProblem);
        }}
      >
        <TextField
          label={text.host.secret()}
          note={text.rematch.note()}
          value={word}
          data-autofocus
          onChange={({ target }) => setWord(target.value)}
          action={
            <Button type="submit" variant="primary" disabled={state.sending}>
              {text.rematch.action()}
            </Button>
          }
        />
      </form>
      {problem && <Notice problem>{describeProblem(t, problem)}</Notice>}
    </Dialog>
  );
}

/** Between rounds: the host's next step, or what everyone else is waiting for. */
function NextStep({ scored, ...props }: RoomProps & { scored: InRoom | undefined }) {
  const { controller, state, room } = props;
  const { phase, settings, players, closed } = room;
  const text = siteRoomsText(t);
  const [dialog, setDialog] = useState<"results" | "word">();
  const close = () => setDialog(undefined);
  if (!room.isHost || closed) {
    const name = players.find(({ seat }) => seat === room.host)?.name ?? "";
    return <p className={styles.next}>{describeWait(t, room) ?? text.rematch.wait({ name })}</p>;
  }
  const rematch = () => (settings.words === "word" ? setDialog("word") : controller.rematch());
  const start = phase === "lobby" ? text.lobby.start() : text.reveal.next();
  const isEmpty = !playersIn(room).some(({ role }) => role === "player");
  return (
    <div className={styles.next}>
      {scored && <Button onClick={() => setDialog("results")}>{text.reveal.results()}</Button>}
      <Button
        variant="primary"
        disabled={state.sending || isEmpty}
        onClick={phase === "final" ? rematch : () => controller.start()}
      >
        {phase === "final" ? text.rematch.action() : start}
      </Button>
      {dialog === "word" && <NewWord {...props} onClose={close} />}
      {dialog === "results" && scored && (
        <Dialog title={text.reveal.results()} onClose={close}>
          <RankedScores
            table={scoreTableOf(scored)}
            file={`wordie-${room.code}.csv`}
            together={scored.settings.together}
          />
        </Dialog>
      )}
    </div>
  );
}

function toggleFullScreen(): void {
  const { fullscreenElement, documentElement } = document;
  const change = fullscreenElement
    ? document.exitFullscreen()
    : documentElement.requestFullscreen();
  change.catch(() => {});
}

function Bar({ controller, room, round }: RoomProps & { round: RoundView | undefined }) {
  const { code, settings, me } = room;
  const text = siteRoomsText(t);
  const [dialog, setDialog] = useState<"invite" | "players" | Question>();
  const close = () => setDialog(undefined);
  const number = round?.number ?? room.results.length;
  const status = room.round?.progress.find(({ seat }) => seat === me.seat)?.status;
  const endsAt = clockEndOf(room);
  const { giveUp } = t.siteGame;
  const askToGiveUp = () =>
    setDialog({
      title: giveUp.title(),
      warning: text.round.giveUp(),
      action: giveUp.action(),
      onConfirm: () => controller.giveUp(),
    });
  const askToEnd = () =>
    setDialog({
      title: text.end.title(),
      warning: text.end.warning(),
      action: text.end.action(),
      onConfirm: () => controller.end(),
    });
  return (
    <div className={styles.bar}>
      <div className={styles.title}>
        <h1 tabIndex={-1} ref={takeFocus}>
          {number > 0 ? describeRound(t, number, settings) : text.lobby.title()}
        </h1>
        <button type="button" aria-label={text.room({ code })} onClick={() => setDialog("invite")}>
          {round && me.role !== "presenter" ? code : text.room({ code })}
        </button>
      </div>
      {room.round && endsAt && <Clock controller={controller} round={room.round} endsAt={endsAt} />}
      {status === "playing" && !settings.together && (
        <Tool icon="flag" onClick={askToGiveUp}>
          {giveUp.action()}
        </Tool>
      )}
      {room.round && room.isHost && (
        <Tool icon="stop" onClick={askToEnd}>
          {text.end.tool()}
        </Tool>
      )}
      {me.role === "presenter" && document.fullscreenEnabled && (
        <Tool icon="expand" onClick={toggleFullScreen}>
          {text.menu.fullScreen()}
        </Tool>
      )}
      <Tool icon="people" onClick={() => setDialog("players")}>
        {text.menu.title()}
      </Tool>
      {dialog === "invite" && (
        <Dialog title={text.invite.title()} onClose={close}>
          <Invite room={room} />
        </Dialog>
      )}
      {dialog === "players" && (
        <PlayersDialog controller={controller} room={room} onClose={close} />
      )}
      {typeof dialog === "object" && <Confirm {...dialog} onClose={close} />}
    </div>
  );
}

export function RoomScreen(props: RoomProps) {
  const { controller, state, room } = props;
  const shown = useShownRound(controller);
  const round = room.round ?? shown;
  const result = room.results.at(-1);
  // A rematch clears the results, which the host may not have saved yet.
  const [scored, setScored] = useState<InRoom>();
  if (result && scored !== room) setScored(room);
  const [unsaved, setUnsaved] = useState<string>();
  useEffect(
    () =>
      controller.subscribe((event) => event?.kind === "unsaved" && setUnsaved(t.say(event.why))),
    [controller],
  );
  // A rematch's word is refused in its dialog. The refusal quotes it, so it must not stay on show.
  const problem =
    room.phase === "final" && state.problem && "coded" in state.problem ? undefined : state.problem;
  useTitle(t.sitePages.titleOf({ page: t.sitePages.room.title() }));
  // Each screen starts afresh, so that no dialog or question outlasts what it was about.
  const screen = round?.id ?? `/${result?.game.id}`;
  useEffect(() => void scrollTo(0, 0), [screen]);
  return (
    <main
      key={screen}
      className={styles.room}
      data-screen={round ? "round" : room.phase}
      data-presenter={room.me.role === "presenter"}
    >
      <Bar {...props} round={round} />
      <div className={styles.notices}>
        {state.status === "reconnecting" && <p>{roomsText(t).event.offline()}</p>}
        {problem && <Notice problem>{describeProblem(t, problem)}</Notice>}
        {unsaved && !round && <Notice problem>{t.siteGame.unsaved({ why: unsaved })}</Notice>}
      </div>
      {round ? (
        <Round controller={controller} room={room} round={round} />
      ) : (
        <>
          {result ? (
            <Reveal controller={controller} room={room} result={result} skills={state.skills} />
          ) : (
            <Lobby room={room} />
          )}
          <NextStep {...props} scored={scored} />
        </>
      )}
    </main>
  );
}
