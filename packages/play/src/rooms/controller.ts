import type { Coded } from "@wordie/core";
import { readGame } from "@wordie/core";
import {
  isDecided,
  PROTOCOL,
  phaseOf,
  type RequestOf,
  type RoomCommand,
  type RoomPhase,
  type RoomPlayer,
  type RoomRefusal,
  type RoomView,
  type RoundResult,
  readName,
  type Standing,
  standingsOf,
} from "@wordie/core/rooms";
import { GameController } from "../game/controller.ts";
import type { Platform } from "../platform.ts";
import { isLoopback, readServerUrl } from "../server/index.ts";
import { RoomConnection, type RoomProblem, type Seated } from "./connection.ts";
import { RoomJudge } from "./judge.ts";
import { roomLink } from "./link.ts";
import { type HostRequest, planFor } from "./plan.ts";
import { gameOf, gradeGames, revealOf, type Skills } from "./results.ts";
import { type Invitation, randomId, type SeatStore, seatFor } from "./seats.ts";
import { type RoomUpdate, updatesBetween } from "./updates.ts";

export interface RoomPlatform extends Platform {
  seats: SeatStore;
  /** Where the pages that links open are, if the server does not serve them. */
  site?: string | undefined;
}

/** A room as one of its members has it. */
export interface InRoom extends RoomView {
  link: string;
  /** Whether only this machine can reach the server, so that the link is of no use to others. */
  isLocal: boolean;
  phase: RoomPhase;
  me: RoomPlayer;
  isHost: boolean;
  /** Whether this seat plays the round that is on. A presenter or a latecomer only watches. */
  plays: boolean;
  standings: Standing[];
}

/** All that a screen draws, but for the board. `wording.ts` puts it into words. */
export interface RoomState {
  /** `out` until a seat is taken, and once it is lost or left. */
  status: "out" | "connecting" | "online" | "reconnecting";
  /** Missing while `out` or `connecting`. */
  room?: InRoom | undefined;
  /** Why this device is out, or why its last command was refused. */
  problem?: RoomProblem | undefined;
  /** Whether a command is on its way. While reconnecting, it waits and is then done once. */
  sending: boolean;
  skills: Skills;
}

/** What has just happened, for an app to print or say aloud. The state already shows it. */
export type RoomControllerEvent =
  | RoomUpdate
  | { kind: "entered" | "offline" | "online" }
  /** Of anything but a guess that the rules refuse, which the game tells of. */
  | { kind: "refused"; problem: RoomProblem; command: RoomCommand }
  /** With no problem if the player left. */
  | { kind: "out"; problem?: RoomProblem | undefined }
  | { kind: "unsaved"; why: Coded };

/** Nothing if it was done. */
type Outcome = Promise<RoomProblem | undefined>;

const OUT: RoomState = { status: "out", sending: false, skills: {} };

/** These say that the seat's token is of no more use. */
const SEAT_GONE = ["no-room", "no-seat", "closed", "name-taken", "bad-name", "full", "locked"];

/**
 * A seat in a live room. A screen draws its state and sends it intents, none of which rejects.
 * The board is `game`, which is drawn and typed into as in a game alone.
 */
export class RoomController {
  readonly game: GameController;
  readonly #platform: RoomPlatform;
  readonly #judge = new RoomJudge((command) => this.#send(command));
  readonly #listeners = new Set<(event?: RoomControllerEvent) => void>();
  #state = OUT;
  #connection: RoomConnection | undefined;
  #seated: Seated | undefined;
  #token = "";
  #sending = 0;
  #isLeaving = false;
  /** The rounds whose games have gone to the history. */
  readonly #kept = new Set<string>();
  #saving: Promise<unknown> = Promise.resolve();
  #grading = new AbortController();

  constructor(platform: RoomPlatform) {
    this.#platform = platform;
    this.game = new GameController(this.#judge, platform);
  }

  get state(): RoomState {
    return this.#state;
  }

  /** Hears of every change of state, and of each event. Returns a way to stop. */
  subscribe = (listener: (event?: RoomControllerEvent) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** The server's time in milliseconds, which deadlines are in. */
  now(): number {
    return this.#platform.clock().getTime() + (this.#seated?.offset ?? 0);
  }

  /** Opens a room. With `watch`, the host only presents. */
  async host(
    request: HostRequest & { server: string; name: string; watch?: boolean | undefined },
  ): Outcome {
    const { server, name, watch } = request;
    if (!readName(name)) return this.#goOut({ reason: "bad-name" });
    const planned = await planFor(request, this.#platform);
    if (!planned.ok) return this.#goOut(planned);
    const [{ plan }, token] = [planned, randomId(16)];
    return this.#connect(server, { kind: "open", protocol: PROTOCOL, token, name, watch, plan });
  }

  /** Takes this device's seat again, or a new one. With neither seat nor name it gives `no-seat`. */
  async join(invitation: Invitation): Outcome {
    const { seats, clock } = this.#platform;
    const { server, code, name } = invitation;
    if (name !== undefined && !readName(name)) return this.#goOut({ reason: "bad-name" });
    const saved = seatFor(invitation, seats, clock());
    if (!saved && name === undefined) return this.#goOut({ reason: "no-seat" });
    const seat = saved ?? {
      token: randomId(16),
      servers: [server],
      code,
      name: name ?? "",
      at: clock().getTime(),
    };
    // Before it is sent, so that a crash cannot leave a seat that nobody can take.
    seats.save(seat);
    const { token } = seat;
    return this.#connect(server, {
      kind: "enter",
      protocol: PROTOCOL,
      token,
      code,
      name: seat.name,
    });
  }

  /** Asks whose room a code names, and takes no seat. One that is there gives a `preview`. */
  preview({ server, code }: Invitation): Outcome {
    return this.#connect(server, { kind: "enter", protocol: PROTOCOL, token: randomId(16), code });
  }

  /** Plays a whole line, or votes for it. Unlike the game's own, it is refused aloud out of turn. */
  async guess(text: string): Promise<void> {
    const problem = this.#whyNoMove();
    if (!problem) return this.game.guess(text);
    this.#refuse(problem, { kind: "guess", round: this.#round, text });
  }

  async giveUp(): Promise<void> {
    const problem = this.#whyNoMove();
    if (!problem) return this.game.giveUp();
    this.#refuse(problem, { kind: "give-up", round: this.#round });
  }

  start(): Outcome {
    return this.#send({ kind: "start" });
  }

  /** Ends the round. Whoever is still playing loses it. */
  end(): Outcome {
    return this.#send({ kind: "end", round: this.#round });
  }

  /** Plays the leading proposal now. */
  countVotes(): Outcome {
    return this.#send({ kind: "count-votes", round: this.#round });
  }

  lock(locked: boolean): Outcome {
    return this.#send({ kind: "lock", locked });
  }

  remove(seat: number): Outcome {
    return this.#send({ kind: "remove", seat });
  }

  handOver(seat: number): Outcome {
    return this.#send({ kind: "hand-over", seat });
  }

  /** After the last round. A room that had a chosen word takes a new one, or else built-in words. */
  rematch(word?: string): Outcome {
    return this.#send({ kind: "rematch", word });
  }

  /** Gives the seat up for good. `close` keeps it. */
  async leave(): Promise<void> {
    this.#isLeaving = true;
    await this.#connection?.send({ kind: "leave" });
    if (this.#state.status !== "out") this.#goOut({ reason: "no-seat" });
  }

  /** For a page that is shown again after sleeping. */
  refresh(): void {
    this.#connection?.refresh();
  }

  /** Fills in `skills` for a round's games, this seat's first. It stops the grading of another. */
  grade(result: RoundResult): Promise<void> {
    const { room, skills } = this.#state;
    this.#grading.abort();
    this.#grading = new AbortController();
    const games = (room ? revealOf(room, result) : [])
      .sort((one, other) => Number(other.player === room?.me) - Number(one.player === room?.me))
      .map(({ game }) => game)
      .filter(({ id }, i, all) => !(id in skills) && all.findIndex((game) => game.id === id) === i);
    return gradeGames(games, this.#platform, this.#grading.signal, (graded) =>
      this.#update({ skills: { ...this.#state.skills, ...graded } }),
    );
  }

  /** Disconnects, and keeps the seat. Settles once the finished games are in the history. */
  async close(): Promise<void> {
    this.#grading.abort();
    this.#connection?.close();
    this.game.close();
    await this.#saving;
  }

  get #round(): string {
    return this.#state.room?.round?.id ?? "";
  }

  #whyNoMove(): RoomRefusal | undefined {
    const { room } = this.#state;
    if (!room?.round) return { reason: "no-round" };
    if (!room.plays) return { reason: "watching" };
    return this.game.state.game?.view.status === "playing" ? undefined : { reason: "finished" };
  }

  #connect(server: string, greeting: RequestOf<"open" | "enter">): Outcome {
    this.#connection?.close();
    [this.#seated, this.#token, this.#isLeaving] = [undefined, greeting.token, false];
    this.#update({ ...OUT, status: "connecting", room: undefined, problem: undefined });
    return new Promise((resolve) => {
      this.#connection = new RoomConnection(server, greeting, this.#platform.clock, {
        onChange: (seated, isOnline) => {
          this.#follow(server, seated, isOnline);
          resolve(undefined);
        },
        onOut: (problem) => {
          if (SEAT_GONE.includes(problem.reason)) this.#platform.seats.forget(greeting.token);
          resolve(this.#goOut(problem));
        },
      });
    });
  }

  #goOut(why: RoomProblem): RoomProblem {
    const problem = this.#isLeaving ? undefined : why;
    if (this.#isLeaving) this.#platform.seats.forget(this.#token);
    this.#isLeaving = false;
    this.#grading.abort();
    this.#connection?.close();
    this.#update({ ...OUT, room: undefined, problem }, [{ kind: "out", problem }]);
    return why;
  }

  #follow(server: string, seated: Seated, isOnline: boolean): void {
    const { seats, clock, site } = this.#platform;
    const [before, { room: view, seat }] = [this.#seated, seated];
    const { code, players, results } = view;
    const reachable = (isLoopback(server) && readServerUrl(seated.address ?? "")) || server;
    const me = players.find((player) => player.seat === seat) as RoomPlayer;
    const isSame = players === before?.room.players && results === before.room.results;
    const room: InRoom = {
      ...view,
      link: roomLink(code, reachable, site === server ? reachable : site),
      isLocal: isLoopback(reachable),
      phase: phaseOf(view),
      me,
      isHost: view.host === seat,
      plays: view.round?.progress.some((one) => one.seat === seat) ?? false,
      standings: (isSame && this.#state.room?.standings) || standingsOf(players, results),
    };
    const status = isOnline ? "online" : "reconnecting";
    const events: RoomControllerEvent[] = updatesBetween(before?.room, view, seat);
    if (!before) {
      const servers = [...new Set([server, reachable])];
      seats.save({ token: this.#token, servers, code, name: me.name, at: clock().getTime() });
      events.unshift({ kind: "entered" });
    } else if (status !== this.#state.status)
      events.unshift({ kind: isOnline ? "online" : "offline" });
    const isNewRound = view.round?.id !== before?.room.round?.id;
    if (isNewRound && view.round) this.#grading.abort();
    this.#seated = seated;
    this.#state = { ...this.#state, status, room, ...(isNewRound && { problem: undefined }) };
    if (!isSame) this.#keep(seated);
    this.#judge.follow(seated);
    this.#update({}, events);
  }

  /** A round that the player sat through without a guess is no game of theirs. */
  #keep({ room: { results, settings }, seat }: Seated): void {
    for (const result of results.filter(({ game }) => !this.#kept.has(game.id))) {
      this.#kept.add(result.game.id);
      const finish = result.finishes.find((one) => one.seat === seat);
      if (!finish?.moves.some((move) => "guess" in move)) continue;
      const read = readGame(gameOf(result, finish, settings));
      if (!read.ok) continue;
      const saving = this.#platform.archive.save(read.game).then((saved) => {
        if (saved.kind === "unsaved") this.#update({}, [saved]);
      });
      this.#saving = Promise.all([this.#saving, saving]);
    }
  }

  async #send(command: RoomCommand): Promise<RoomRefusal | undefined> {
    const connection = this.#connection;
    if (!connection || this.#state.status === "out") return { reason: "no-seat" };
    this.#update({ sending: ++this.#sending > 0, problem: undefined });
    const refusal = await connection.send(command);
    // The vote that decides a turn is not done until that turn is played: the next is for another.
    if (command.kind === "guess") await connection.until(() => !this.#isCounting());
    this.#update({ sending: --this.#sending > 0 });
    const isOfRules = refusal && "coded" in refusal && command.kind === "guess";
    if (refusal && !isOfRules && this.#state.room) this.#refuse(refusal, command);
    return refusal;
  }

  #isCounting(): boolean {
    const round = this.#seated?.room.round;
    const votes = round?.ballot.proposals.map(({ seats }) => seats.length);
    return !!round && isDecided(votes ?? [], round.progress.length);
  }

  #refuse(problem: RoomProblem, command: RoomCommand): void {
    this.#update({ problem }, [{ kind: "refused", problem, command }]);
  }

  #update(change: Partial<RoomState>, events: readonly RoomControllerEvent[] = []): void {
    this.#state = { ...this.#state, ...change };
    for (const event of events.length > 0 ? events : [undefined]) {
      for (const listener of this.#listeners) listener(event);
    }
  }
}
