/** The client that both apps use, against the real server. */
import { statistics } from "@wordie/core";
import { english } from "@wordie/messages";
import { describeClocks, RoomController, revealOf } from "@wordie/play/rooms";
import { loadCommon, loadList, loadSchedule } from "@wordie/words";
import { expect, onTestFinished, test, vi } from "vitest";
import { openWindow, storeInMemory } from "../../../packages/play/test/platform.ts";
import { serverForTest } from "./support/in-process.ts";
import { eventually } from "./support/wire.ts";

/** A device, whose windows share its games and its seats. */
function newDevice(clock = () => new Date()) {
  const [store, saved] = [storeInMemory(), new Map()];
  const seats = {
    list: () => [...saved.values()],
    save: (seat) => saved.set(seat.token, seat),
    forget: (token) => saved.delete(token),
  };
  return function openRoomWindow() {
    const window = openWindow(store, { clock, shelf: { loadCommon, loadList, loadSchedule } });
    const controller = new RoomController({ ...window, seats });
    const events = [];
    controller.subscribe((event) => event && events.push(event));
    onTestFinished(() => controller.close());
    const guesses = () => controller.game.state.game?.view.guesses;
    return Object.assign(controller, { events, guesses, window });
  };
}

async function startedRoom(more = {}, device = newDevice()) {
  const server = await serverForTest();
  const [ann, bob] = [newDevice()(), device()];
  await ann.host({
    server: server.url,
    name: "Ann",
    game: "wordie",
    options: { word: "perky" },
    ...more,
  });
  const invitation = { server: server.url, code: ann.state.room.code };
  await bob.join({ ...invitation, name: "Bob" });
  await ann.start();
  await eventually(() => expect(bob.state.room.plays).toBe(true));
  return { server, ann, bob, invitation, device };
}

test("a guess typed while the server is away is played once, and what was missed is told", async () => {
  const { server, ann, bob } = await startedRoom();
  await server.stop();
  await eventually(() => expect(bob.state.status).toBe("reconnecting"));
  const typed = Promise.all([bob.game.type("crane"), bob.game.enter(), ann.guess("moist")]);
  await server.restart();
  await typed;
  expect([bob.guesses(), bob.game.state.draft, bob.state.status]).toEqual([
    ["crane"],
    "",
    "online",
  ]);
  await eventually(() => {
    expect(ann.state.room.round.progress.map(({ turns }) => turns)).toEqual([
      [["BBBBB"]],
      [["BYBBY"]],
    ]);
    expect(bob.events.filter(({ kind }) => kind === "rival")).toMatchObject([{ marks: ["BBBBB"] }]);
  });
});

test("a guess typed as a phone wakes, on a connection that died meanwhile, is played", async () => {
  const { bob } = await startedRoom();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 600_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await bob.guess("crane");
  expect([bob.guesses(), bob.state.problem]).toEqual([["crane"], undefined]);
  expect(bob.events).toContainEqual({ kind: "offline" });
});

test("a guess too large for the server to read is refused, and the seat plays on", async () => {
  const { bob } = await startedRoom();
  await bob.guess("a".repeat(2_000_000));
  expect(bob.state.problem).toMatchObject({ reason: "too-large" });
  await bob.guess("crane");
  expect(bob.guesses()).toEqual(["crane"]);
});

test("a long clock is shown until the wait for an idle player is nearly up", async () => {
  const { bob } = await startedRoom({ seconds: 3600 });
  await bob.guess("perky");
  const { room } = bob.state;
  const clocksAt = (now) => describeClocks(english, room, now);
  expect(clocksAt(room.round.startedAt)).toEqual(["3600 s left"]);
  expect(clocksAt(room.round.deadline.at - 9000)).toEqual(["Ends in 9 s unless someone guesses"]);
});

test("a second window takes the same seat and follows it, and another device cannot", async () => {
  const { bob, invitation, device } = await startedRoom();
  await bob.guess("crane");
  const again = device();
  expect(await again.join(invitation)).toBeUndefined();
  await again.guess("moist");
  await eventually(() => expect(bob.guesses()).toEqual(["crane", "moist"]));
  const stranger = newDevice()();
  expect(await stranger.join(invitation)).toMatchObject({ reason: "no-seat" });
  expect(await stranger.join({ ...invitation, name: "bob" })).toMatchObject({
    reason: "name-taken",
  });
});

test("a code tells a stranger whose room it is, and gives them no seat", async () => {
  const { ann, invitation } = await startedRoom();
  const preview = {
    host: "Ann",
    game: "wordie",
    together: false,
    rounds: 1,
    players: 2,
    locked: false,
  };
  const stranger = newDevice()();
  expect(await stranger.preview(invitation)).toEqual({ ok: false, reason: "no-seat", preview });
  expect(await stranger.preview({ ...invitation, code: "222222" })).toMatchObject({
    reason: "no-room",
  });
  await ann.lock(true);
  expect(await stranger.preview(invitation)).toMatchObject({
    preview: { players: 2, locked: true },
  });
});

test("a game is revealed when the round ends, is graded, and is kept once with no streak", async () => {
  const { ann, bob, invitation, device } = await startedRoom();
  for (const guess of ["crane", "jerky", "perky"]) await bob.guess(guess);
  expect(bob.game.state.game).toMatchObject({
    view: { status: "won", secrets: null },
    offersHints: false,
  });
  expect(bob.game.state.game.finished).toBeUndefined();
  await ann.end();
  await eventually(() => expect(bob.game.state.game.finished.secrets).toEqual(["perky"]));
  const [result] = bob.state.room.results;
  await bob.grade(result);
  expect(bob.state.skills[revealOf(bob.state.room, result)[0].game.id]).toBeTypeOf("number");

  const again = device();
  await again.join(invitation);
  await Promise.all([again.close(), bob.close(), ann.close()]);
  const { summaries } = await bob.window.archive.catalog();
  expect(summaries).toMatchObject([{ mode: "room", status: "won", turns: 3, drawn: false }]);
  expect(statistics(summaries, "wordie", summaries[0].day)).toMatchObject({
    won: 1,
    winsInARow: { best: 0 },
  });
  expect((await ann.window.archive.catalog()).summaries).toEqual([]);
});

test("a device whose clock is a day out counts down by the server's", async () => {
  const { bob } = await startedRoom(
    { seconds: 3600 },
    newDevice(() => new Date(Date.now() + 86_400_000)),
  );
  const minutes = (bob.state.room.round.deadline.at - bob.now()) / 60_000;
  expect(Math.abs(minutes - 60)).toBeLessThan(5);
});

test("the vote that decides a turn settles once it is played, and a removed player is out", async () => {
  const { ann, bob } = await startedRoom({ together: true });
  await ann.guess("crane");
  await bob.guess("crane");
  expect(bob.guesses()).toEqual(["crane"]);
  await ann.remove(bob.state.room.me.seat);
  await eventually(() =>
    expect(bob.state).toMatchObject({ status: "out", problem: { reason: "removed" } }),
  );
});

test("a host who leaves for good passes the room on, and keeps no seat", async () => {
  const { ann, bob, invitation } = await startedRoom();
  await ann.leave();
  expect(ann.events.at(-1)).toEqual({ kind: "out" });
  await eventually(() => expect(bob.state.room.isHost).toBe(true));
  expect(await ann.join(invitation)).toMatchObject({ reason: "no-seat" });
});

test("a server that is not there is named", async () => {
  const server = await serverForTest();
  await server.stop();
  const problem = await newDevice()().join({ server: server.url, code: "K7QW4H", name: "Bob" });
  expect(problem).toEqual({ reason: "unreachable", server: server.url });
});
