/** The way into a room: by its code or link, or by opening one. */
import type { RoomPreview } from "@wordie/core/rooms";
import { nameOfGame, roomsText } from "@wordie/messages";
import { siteRoomsText } from "@wordie/messages/site";
import {
  describeProblem,
  type RoomController,
  type RoomProblem,
  readInvitation,
  roomLink,
  savedSeats,
  seatFor,
} from "@wordie/play/rooms";
import { useEffect, useEffectEvent, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Notice, Progress } from "../../ui/notice.tsx";
import { Page, useTitle } from "../../ui/page.tsx";
import { Columns, Panel } from "../../ui/panel.tsx";
import styles from "./entrance.module.css";
import { HostForm, type Hosting } from "./host-form.tsx";
import { Avatar, NameField, takeFocus, useName } from "./players.tsx";
import { seatOfTab, seats, setSeatOfTab } from "./seats.ts";
import { inLine } from "./wording.ts";

/** The server deletes a room after an idle day. */
const OFFERED_MILLISECONDS = 24 * 60 * 60 * 1000;

type Step =
  | { kind: "arriving" }
  | { kind: "choosing"; typed?: string; problem?: string }
  | { kind: "invited"; code: string; preview?: RoomPreview; problem?: RoomProblem };

function setAddress(code?: string): void {
  const url = new URL(location.href);
  if (code) url.searchParams.set("code", code);
  else url.searchParams.delete("code");
  history.replaceState(history.state, "", url);
}

/** It outlasts the room's screen, to say why a seat was lost. */
export function useEntrance(server: string, controller: RoomController) {
  const [step, setStep] = useState<Step>({ kind: "arriving" });
  const seatIn = (code: string, name?: string) =>
    seatFor({ server, code, name }, seats, platform.clock());

  async function find(typed: string) {
    const { code } = readInvitation(typed) ?? {};
    if (!code)
      return setStep({ kind: "choosing", typed, problem: siteRoomsText(t).join.badCode() });
    const problem = (await controller.preview({ server, code })) as RoomProblem;
    const isThere = "preview" in problem;
    // A room that is closed to strangers still has its members' seats.
    if (!isThere && (problem.reason === "no-room" || !seatIn(code))) {
      return setStep({ kind: "choosing", typed, problem: describeProblem(t, problem) });
    }
    setAddress(code);
    setStep({ kind: "invited", code, ...(isThere ? { preview: problem.preview } : { problem }) });
  }

  /** A link that was pasted in place of a code may be another server's. */
  async function follow(typed: string) {
    const linked = readInvitation(typed);
    if (!linked?.server || linked.server === server) return find(typed);
    location.assign(roomLink(linked.code, linked.server));
  }

  async function join(code: string, name: string) {
    const problem = await controller.join({ server, code, name });
    if (!problem) return;
    setStep((last) =>
      problem.reason === "no-room" || problem.reason === "removed"
        ? { kind: "choosing", problem: describeProblem(t, problem) }
        : { ...(last.kind === "invited" && last), kind: "invited", code, problem },
    );
  }

  const arrive = useEffectEvent(() => {
    const typed = new URLSearchParams(location.search).get("code");
    const { code } = readInvitation(typed ?? "") ?? {};
    const seat = seatOfTab();
    if (seat && seat.code === code) void join(seat.code, seat.name);
    else if (typed) void find(typed);
    else setStep({ kind: "choosing" });
  });

  useEffect(() => {
    let isSeated = false;
    const stop = controller.subscribe((event) => {
      const { room } = controller.state;
      if (event?.kind === "entered" && room) setAddress(room.code);
      if (event?.kind === "out" && isSeated) {
        setAddress();
        setSeatOfTab(undefined);
        setStep({ kind: "choosing", problem: event.problem && describeProblem(t, event.problem) });
      }
      isSeated = !!room;
    });
    arrive();
    return stop;
  }, [controller]);

  return {
    step,
    follow,
    join,
    seatIn,
    host: (request: Hosting) => controller.host({ ...request, server }),
    latestSeat: () =>
      savedSeats(seats, platform.clock()).find(
        ({ servers, at }) =>
          servers.includes(server) && platform.clock().getTime() - at < OFFERED_MILLISECONDS,
      ),
  };
}

interface EntranceProps {
  entrance: ReturnType<typeof useEntrance>;
  isBusy: boolean;
}

function Invitation(props: EntranceProps & Omit<Extract<Step, { kind: "invited" }>, "kind">) {
  const { entrance, isBusy, code, preview, problem } = props;
  const text = siteRoomsText(t);
  const { settings, refused } = roomsText(t);
  const seat = entrance.seatIn(code);
  const [name, setName] = useName(!seat);
  const facts = preview && [
    text.room({ code }),
    settings.mode(preview),
    settings.rounds(preview),
    ...(preview.players > 0 ? [text.count({ count: preview.players })] : []),
  ];
  const trouble = problem ? describeProblem(t, problem) : preview?.locked && refused.locked();
  useTitle(t.sitePages.titleOf({ page: t.sitePages.room.title() }));
  return (
    <main className={styles.invitation}>
      {preview && <Avatar seat={0} name={preview.host} />}
      <h1 tabIndex={-1} ref={takeFocus}>
        {preview
          ? text.join.invited({ host: preview.host, game: nameOfGame(t, preview.game) })
          : text.room({ code })}
      </h1>
      {facts && <p>{inLine(facts)}</p>}
      {seat && (
        <Button variant="primary" disabled={isBusy} onClick={() => entrance.join(code, seat.name)}>
          {text.join.resume({ name: seat.name })}
        </Button>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) void entrance.join(code, name);
        }}
      >
        <NameField
          label={seat ? text.join.someoneElse() : text.name()}
          value={name}
          onChange={setName}
          action={
            <Button type="submit" variant={seat ? "plain" : "primary"} disabled={isBusy}>
              {text.join.action()}
            </Button>
          }
        />
      </form>
      {trouble && !isBusy && <Notice problem>{trouble}</Notice>}
      <a href={hrefOf("room")}>{text.join.another()}</a>
    </main>
  );
}

function CodeForm(props: EntranceProps & { typed?: string; problem?: string }) {
  const { entrance, isBusy, problem } = props;
  const text = siteRoomsText(t).join;
  const [typed, setTyped] = useState(props.typed ?? "");
  const seat = entrance.latestSeat();
  return (
    <Panel title={text.title()}>
      <form
        className={styles.code}
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) void entrance.follow(typed);
        }}
      >
        <TextField
          label={text.code()}
          autoCapitalize="characters"
          required
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          action={
            <Button type="submit" variant="primary" disabled={isBusy}>
              {text.action()}
            </Button>
          }
        />
      </form>
      {problem && !isBusy && <Notice problem>{problem}</Notice>}
      {seat && !problem && (
        <Button disabled={isBusy} onClick={() => entrance.join(seat.code, seat.name)}>
          {text.back({ code: seat.code, name: seat.name })}
        </Button>
      )}
    </Panel>
  );
}

export function Entrance(props: EntranceProps) {
  const { step, host } = props.entrance;
  if (step.kind === "invited") return <Invitation {...props} {...step} />;
  return (
    <Page title={t.sitePages.room.title()}>
      {step.kind === "arriving" ? (
        <Progress label={siteRoomsText(t).connecting()} />
      ) : (
        <Columns
          first={<CodeForm {...props} typed={step.typed} problem={step.problem} />}
          second={<HostForm isBusy={props.isBusy} onOpen={host} />}
        />
      )}
    </Page>
  );
}
