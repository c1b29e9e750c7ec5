import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { listId, readGame, viewOf } from "../src/index.ts";
import {
  applyEvent,
  changeOf,
  checkPlan,
  coachTask,
  decide,
  doneReply,
  drawRoomCode,
  dueAt,
  enteredReply,
  enterRoom,
  foldRoom,
  isSameName,
  markPresence,
  openRoom,
  PROTOCOL,
  phaseOf,
  planCoach,
  ROOM_TIMES,
  readName,
  readRequest,
  readRoomCode,
  roomViewOf,
  settle,
  standingsOf,
  withChange,
} from "../src/rooms/index.ts";
import { dealGame, NOON, randomFrom, shelfOf } from "./games.ts";

const PERKY = { options: { word: "perky" } };
const entriesOf = (...secrets) => secrets.map((secret) => ({ secret }));
const asJson = (value) => JSON.parse(JSON.stringify(value));

/** A room as a server runs it, with Ann as its host. `sent` has all that was broadcast. */
async function roomWith(plan, guests = "Bob Cy", { watch = false, seed = 1 } = {}) {
  const dealer = { now: NOON.getTime(), shelf: shelfOf(), random: randomFrom(seed) };
  const request = { plan: { game: "wordie", options: {}, ...plan }, name: "Ann", watch };
  const log = (await openRoom(request, "Ann", dealer)).events;
  const room = foldRoom("CODE", log);
  let commands = 0;
  async function append(decision) {
    for (const event of decision.events ?? []) {
      log.push(asJson(event));
      applyEvent(room, event);
      served.sent.push(asJson(changeOf(room, event)));
      served.view = withChange(served.view, served.sent.at(-1));
    }
    const due = await settle(room, dealer);
    if (due.length > 0) await append({ events: due });
    return decision.ok ? "ok" : decision.reason;
  }
  const seat = (name) => room.seats.findIndex(({ key }) => key === name);
  const served = {
    room,
    log,
    dealer,
    seat,
    append,
    sent: [],
    view: asJson(roomViewOf(room)),
    enter: (name, key = name) => append(enterRoom(room, { key, name }, dealer.now)),
    async send(name, kind, more = {}, id = `${++commands}`) {
      dealer.now += 1000;
      const command = { kind, round: room.round?.deal.game.id ?? "", ...more };
      return append(await decide(room, seat(name), { id, command }, dealer));
    },
    async guess(name, texts) {
      let outcome = "";
      for (const text of texts.split(" ")) outcome = await served.send(name, "guess", { text });
      return outcome;
    },
    wait(milliseconds) {
      dealer.now += milliseconds;
      return append({});
    },
    own: (name) => doneReply(room, seat(name)).own?.view,
    phase: () => phaseOf(served.view),
    standings: () =>
      standingsOf(served.view.players, served.view.results).map(
        ({ rank, name, points }) => `${rank} ${name} ${points}`,
      ),
  };
  for (const name of guests.match(/\S+/g) ?? []) await served.enter(name);
  return served;
}

async function started(...setting) {
  const served = await roomWith(...setting);
  expect(await served.send("Ann", "start")).toBe("ok");
  return served;
}

describe("a race", () => {
  test("a win beats a loss, then fewer guesses, then the sooner; and earns a point for each", async () => {
    const race = await started(PERKY, "Bob Cy Dee");
    await race.guess("Ann", "crane shake perky");
    await race.guess("Cy", "crane perky");
    await race.guess("Bob", "shake perky");
    expect(race.phase()).toBe("playing");
    await race.send("Dee", "give-up");
    expect(race.standings()).toEqual(["1 Cy 4", "2 Bob 3", "3 Ann 2", "4 Dee 0"]);
    expect(race.phase()).toBe("final");
  });

  test("in Hangman only misses count, and a miss still brings its free hint", async () => {
    const race = await started({ game: "hangman", options: { word: "tree", whole: true } }, "Bob");
    await race.guess("Ann", "z");
    expect(race.own("Ann").turns[0].hint).toMatch(/^[^trez]$/);
    await race.guess("Ann", "tree");
    await race.guess("Bob", "t r e");
    expect(race.standings()).toEqual(["1 Bob 2", "2 Ann 1"]);
  });

  test("points add up, and a tie goes to fewer guesses in all, then to less time", async () => {
    const race = await started({ entries: entriesOf("perky"), rounds: 2 }, "Bob");
    await race.guess("Ann", "crane shake perky");
    await race.guess("Bob", "perky");
    expect(race.phase()).toBe("between");
    await race.send("Ann", "start");
    await race.guess("Ann", "perky");
    await race.guess("Bob", "perky");
    expect(race.standings()).toEqual(["1 Bob 3", "2 Ann 3"]);

    await race.send("Ann", "rematch");
    expect([race.phase(), race.standings()]).toEqual(["lobby", []]);
    for (const [first, pause, second] of [
      ["Bob", 0, "Ann"],
      ["Ann", 5000, "Bob"],
    ]) {
      await race.send("Ann", "start");
      await race.guess(first, "perky");
      await race.wait(pause);
      await race.guess(second, "perky");
    }
    expect(race.standings()).toEqual(["1 Ann 3", "2 Bob 3"]);
  });

  test("the clock ends a round, and a guess after it is too late even if nothing has ended it", async () => {
    const race = await started({ ...PERKY, seconds: 30 });
    expect(dueAt(race.room)).toBe(race.dealer.now + 30_000);
    race.dealer.now += 30_000;
    expect(await race.guess("Bob", "perky")).toBe("round-over");
    expect(race.standings()).toEqual(["1 Ann 0", "1 Bob 0", "1 Cy 0"]);
  });

  test.each([5, 0])("not trying wins no tie, with a limit of %i turns", async (turns) => {
    const plan = { entries: entriesOf("perky"), rounds: 3, options: { turns } };
    const race = await started(plan, "Bob Cy Dee");
    await race.guess("Ann", "perky");
    await race.guess("Bob", "crane shake");
    await race.guess("Cy", "crane");
    await race.send("Dee", "leave");
    await race.send("Ann", "end");
    expect(race.standings()).toEqual(["1 Ann 4", "2 Bob 0", "2 Cy 0", "2 Dee 0"]);
    // Bob wins sooner than Cy does, and tries harder in the rounds that he loses.
    await race.send("Ann", "start");
    await race.guess("Bob", "perky");
    await race.send("Cy", "give-up");
    await race.send("Ann", "end");
    await race.send("Ann", "start");
    await race.guess("Bob", "crane shake");
    await race.guess("Cy", "perky");
    await race.send("Ann", "end");
    expect(race.standings()).toEqual(["1 Ann 4", "2 Bob 3", "3 Cy 3", "4 Dee 0"]);
  });

  test.each([undefined, 600])(
    "an idle player holds up nobody, and a slow one is waited for, with a clock of %s",
    async (seconds) => {
      const race = await started({ ...PERKY, seconds });
      expect(dueAt(race.room)).toBe(seconds && race.dealer.now + seconds * 1000);
      await race.guess("Bob", "perky");
      await race.wait(ROOM_TIMES.idle - 2000);
      await race.guess("Cy", "crane");
      await race.wait(ROOM_TIMES.idle - 1);
      expect(race.phase()).toBe("playing");
      await race.wait(1);
      expect(race.standings()[0]).toBe("1 Bob 3");
    },
  );

  test("a latecomer watches, and plays the next round, whose word is another", async () => {
    const race = await started({ entries: entriesOf("perky", "crane") }, "");
    await race.enter("Bob");
    expect(await race.guess("Bob", "shake")).toBe("watching");
    await race.send("Ann", "end");
    await race.send("Ann", "start");
    expect(await race.guess("Bob", "shake")).toBe("ok");
    await race.send("Ann", "end");
    expect(race.view.results.flatMap(({ game }) => game.secrets).sort()).toEqual([
      "crane",
      "perky",
    ]);
    expect(await race.send("Ann", "start")).toBe("rounds-over");
  });

  test("a command that is sent again is done once, even by a server that has restarted", async () => {
    const race = await started(PERKY);
    await race.send("Bob", "guess", { text: "crane" }, "one");
    const command = { kind: "guess", round: race.view.round.id, text: "crane" };
    const again = (id) => decide(foldRoom("CODE", race.log), 1, { id, command }, race.dealer);
    expect(await again("one")).toEqual({ ok: true, events: [] });
    expect(await again("two")).toMatchObject({ reason: "repeated" });
  });

  test("guesses are refused by the game's rules, and out of turn", async () => {
    const race = await roomWith({ options: { word: "perky", hard: true } });
    expect(await race.guess("Bob", "crane")).toBe("no-round");
    await race.send("Ann", "start");
    expect(await race.guess("Bob", "xxxxx")).toBe("unknown-word");
    expect(await race.guess("Bob", "crane night")).toBe("hard-mode");
    expect(await race.guess("Bob", "perky parry")).toBe("finished");
    expect(await race.send("Cy", "guess", { text: "crane", round: "old" })).toBe("round-over");
  });

  test("the coach plays at a pace, and at once when it alone is left", async () => {
    const race = await started({ ...PERKY, coach: true }, "");
    const { game } = coachTask(race.room, race.dealer.shelf);
    const plan = () =>
      planCoach(race.room, { id: game.id, guesses: ["salet", "perky"] }, race.dealer);
    await race.append({ events: await plan() });
    expect(await plan()).toEqual([]);
    await race.wait(ROOM_TIMES.coachWord);
    expect(race.view.round.progress[1].turns).toEqual([["BBBYB"]]);
    expect(JSON.stringify(race.sent)).not.toMatch(/salet|perky/);
    await race.guess("Ann", "crane shake perky");
    expect(race.standings()).toEqual(["1 Coach 2", "2 Ann 1"]);
  });

  test("a coach that never answers holds up nobody", async () => {
    const race = await started({ ...PERKY, coach: true }, "");
    await race.guess("Ann", "perky");
    await race.wait(ROOM_TIMES.coachWait);
    expect(race.standings()).toEqual(["1 Ann 2", "2 Coach 0"]);
  });
});

describe("a shared board", () => {
  const TOGETHER = { ...PERKY, together: true };
  const played = ({ view }) => view.round.board.guesses;

  test("a majority plays its guess, and a late vote is not taken for the next turn", async () => {
    const room = await started(TOGETHER);
    await room.guess("Ann", "crane");
    expect(played(room)).toEqual([]);
    await room.guess("Bob", "CRANE");
    expect(played(room)).toEqual(["crane"]);
    expect(await room.send("Cy", "guess", { text: "shake", turn: 0 })).toBe("turn-over");
    await room.guess("Bob", "shake perky");
    await room.guess("Cy", "perky");
    expect(room.standings()).toEqual(["1 Ann 1", "1 Bob 1", "1 Cy 1"]);
  });

  test("the oldest proposal wins a tie, and an idle voter only delays it", async () => {
    const room = await started(TOGETHER);
    await room.guess("Cy", "shake");
    await room.guess("Ann", "crane");
    await room.wait(ROOM_TIMES.vote - 1001);
    expect(played(room)).toEqual([]);
    await room.wait(1);
    expect(played(room)).toEqual(["shake"]);
  });

  test("the host may count early, and no one player can give up for all", async () => {
    const room = await started(TOGETHER);
    expect(await room.send("Ann", "count-votes")).toBe("no-votes");
    expect(await room.send("Bob", "give-up")).toBe("shared-board");
    await room.guess("Bob", "crane");
    await room.send("Ann", "count-votes");
    expect(played(room)).toEqual(["crane"]);
  });

  test("the evil host ends on a word that fits every reply", async () => {
    const room = await started({ together: true, options: { evil: true } }, "");
    await room.guess("Ann", "crane night");
    const [{ rows }] = room.view.round.board.boards;
    await room.send("Ann", "end");
    const [word] = room.view.results[0].game.secrets;
    const alone = (await dealGame("wordie", { word })).play("crane", "night");
    expect(rows).toEqual(viewOf(alone.game).boards[0].rows);
  });
});

describe("the host", () => {
  test.each(["start", "end", "count-votes", "lock", "remove", "hand-over", "rematch"])(
    "alone may %s",
    async (kind) => {
      const room = await roomWith(PERKY);
      expect(await room.send("Bob", kind, { seat: 2, locked: true })).toBe("host-only");
    },
  );

  test("hands over, or leaves the room to the longest seated; and stays marked for choosing", async () => {
    const room = await roomWith(PERKY);
    await room.send("Ann", "hand-over", { seat: room.seat("Cy") });
    expect(await room.send("Ann", "start")).toBe("host-only");
    expect(room.view.players.filter(({ choseWords }) => choseWords)).toMatchObject([
      { name: "Ann" },
    ]);
    await room.send("Ann", "leave");
    await room.send("Cy", "leave");
    expect(await room.send("Bob", "start")).toBe("ok");
  });

  test("keeps the role while offline, and leaves it to someone who is there", async () => {
    const room = await roomWith(PERKY);
    const away = () => room.view.players.filter((one) => one.away).map(({ name }) => name);
    const { at } = room.room;
    await room.wait(5000);
    for (const seat of [0, 1]) await room.append({ events: markPresence(room.room, seat, true) });
    expect([away(), room.view.host]).toEqual([["Ann", "Bob"], 0]);
    await room.enter("Ann");
    expect([away(), room.room.at]).toEqual([["Bob"], at]);
    await room.send("Ann", "leave");
    expect(room.view.host).toBe(room.seat("Cy"));
  });

  test("keeps the list in a rematch, which does not store it again", async () => {
    const race = await started({ entries: entriesOf("zesty") }, "");
    await race.send("Ann", "end");
    await race.send("Ann", "rematch");
    expect(JSON.stringify(race.log.at(-1))).not.toContain("zesty");
    await race.send("Ann", "start");
    await race.guess("Ann", "zesty");
    expect(race.standings()).toEqual(["1 Ann 1"]);
  });

  test("never passes the role on as a presenter, whose leaving closes the room", async () => {
    const room = await started(PERKY, "Bob", { watch: true });
    expect(await room.guess("Ann", "crane")).toBe("watching");
    expect(await room.send("Ann", "hand-over", { seat: 1 })).toBe("presenter-stays");
    await room.send("Ann", "leave");
    expect([await room.send("Bob", "start"), await room.enter("Cy")]).toEqual(["closed", "closed"]);
    expect(room.phase()).toBe("final");
  });

  test("locks out newcomers only, and removes a player for good", async () => {
    const race = await started(PERKY);
    await race.send("Ann", "lock", { locked: true });
    expect([await race.enter("Dee"), await race.enter("Bob")]).toEqual(["locked", "ok"]);
    await race.guess("Ann", "perky");
    await race.send("Cy", "leave");
    await race.send("Ann", "remove", { seat: race.seat("Bob") });
    expect([await race.enter("Bob"), await race.guess("Bob", "perky")]).toEqual([
      "removed",
      "removed",
    ]);
    expect(race.standings()).toEqual(["1 Ann 2", "2 Cy 0"]);
  });

  test("gets a new word in a rematch, since everyone knows the last", async () => {
    const race = await started({ options: { word: "zzzzz" } }, "");
    expect(await race.send("Ann", "rematch")).toBe("rounds-left");
    await race.send("Ann", "end");
    await race.send("Ann", "rematch");
    expect([race.view.settings.words, race.view.players[0].choseWords]).toEqual([
      "built-in",
      undefined,
    ]);
  });

  test.each([
    [{ options: { seed: "a" } }, "guessable"],
    [{ options: { daily: true } }, "guessable"],
    [{ options: { challenge: "abc" } }, "guessable"],
    [{ options: { evil: true } }, "evil-race"],
    [{ options: { boards: 3 } }, "bad-option"],
    [{ ...PERKY, rounds: 2 }, "one-word"],
    [{ rounds: 0 }, "bad-rounds"],
    [{ seconds: 1.5 }, "bad-seconds"],
    [{ coach: true, together: true }, "coach-together"],
    [{ preferences: { evil: true } }, undefined],
  ])("who asks for %j is told %s", (plan, reason) => {
    expect(checkPlan({ game: "wordie", options: {}, ...plan }, NOON.getTime()).reason).toBe(reason);
  });
});

describe("names and codes", () => {
  test.each(["ann", " ANN ", "Ａｎｎ", "Аnn", "A n n", "Ánn", "An\u200bn"])(
    "%j is taken by Ann",
    async (name) => {
      expect(await (await roomWith({}, "")).enter(name, "other")).toBe("name-taken");
    },
  );

  test.each([
    "",
    "  ",
    "\u3164",
    "a\nb",
    "\x1b[31m",
    "a\u202eb",
    "x".repeat(21),
    `a${"\u0301".repeat(99)}`,
  ])("%j is no name", (name) => {
    expect(readName(name)).toBeUndefined();
  });

  test("names in other scripts are told apart", () => {
    expect([isSameName("राम", "रीमा"), isSameName("Иван", "иван")]).toEqual([false, true]);
  });

  test("a room takes 100 players, besides a presenter", async () => {
    const room = await roomWith({}, Array.from({ length: 100 }, (_, i) => `p${i}`).join(" "), {
      watch: true,
    });
    expect([room.view.players.length, await room.enter("late"), await room.enter("p0")]).toEqual([
      101,
      "full",
      "ok",
    ]);
  });

  test("a code is read in any case, with spaces or hyphens", () => {
    const code = drawRoomCode(randomFrom(1));
    expect(readRoomCode(` ${code.toLowerCase().replace(/.../, "$&-")} `)).toBe(code);
    expect(readRoomCode("../etc")).toBeUndefined();
  });
});

test("a request is checked for its version, then its size and shape", () => {
  const enter = { kind: "enter", protocol: PROTOCOL, token: "t".repeat(32), code: "ABC" };
  const reasons = [
    enter,
    { protocol: PROTOCOL + 1 },
    null,
    { ...enter, seat: 0 },
    { ...enter, name: "x".repeat(999) },
  ].map((sent) => readRequest(sent).reason);
  expect(reasons).toEqual([undefined, "other-version", "malformed", "malformed", "too-large"]);
  for (const large of [Array(9999).fill(0), JSON.parse("[".repeat(99_999) + "]".repeat(99_999))]) {
    expect(readRequest({ ...enter, large }).reason).toBe("too-large");
  }
});

describe("secrets", () => {
  test("no guest is sent the secret, the list, its name or a rival's letters, even after losing", async () => {
    const entries = [{ secret: "zesty", clue: "sharp" }];
    const race = await started({ entries, options: { turns: 1 } });
    await race.guess("Ann", "zesty");
    await race.guess("Bob", "crane");
    const toAll = JSON.stringify([race.sent, enteredReply(race.room, race.seat("Cy"), 0)]);
    expect(toAll).toContain("sharp");
    expect(toAll).not.toMatch(
      new RegExp(`zesty|crane|file-|${listId(["zesty"])}|${race.room.round.deal.salt}`),
    );
    expect(race.own("Bob")).toMatchObject({ status: "lost", secrets: null });
  });

  test("Hangman's board does not tell that the word has an accent", async () => {
    const [plain, accented] = await Promise.all(
      ["cafe", "café"].map((word) => started({ game: "hangman", options: { word } })),
    );
    expect(accented.view.round.board).toEqual(plain.view.round.board);
    await accented.guess("Bob", "e");
    expect(accented.own("Bob")).toMatchObject({ shown: "___é", letters: "___e" });
  });

  test("Hangman's hints are alike for rivals, but cannot be worked out from the word", async () => {
    const hints = new Set();
    for (const seed of [1, 2, 3, 4]) {
      const race = await started({ game: "hangman", options: { word: "tree" } }, "Bob", { seed });
      for (const name of ["Ann", "Bob"]) await race.guess(name, "z");
      expect(race.own("Bob")).toEqual(race.own("Ann"));
      hints.add(race.own("Ann").turns[0].hint);
    }
    expect(hints.size).toBeGreaterThan(1);
  });
});

test("whatever is done, the changes add up to the whole view, and the log to the room", async () => {
  const names = ["Ann", "Bob", "Cy", "Dee"];
  const kinds =
    "guess guess guess guess guess start start end give-up leave remove hand-over count-votes rematch enter drop wait";
  const step = fc.record({
    name: fc.constantFrom(...names, "host"),
    kind: fc.constantFrom(...kinds.split(" ")),
    text: fc.constantFrom("perky", "crane", "shake", "e", "r", "z"),
    seat: fc.nat(4),
  });
  const plan = fc.record({
    game: fc.constantFrom("wordie", "durdle", "hangman"),
    together: fc.boolean(),
  });
  const property = fc.asyncProperty(
    plan,
    fc.array(step, { minLength: 30, maxLength: 50 }),
    async (asked, steps) => {
      const served = await started({ ...asked, entries: entriesOf("perky", "crane") });
      const { room } = served;
      for (const { name: who, kind, ...more } of steps) {
        const name = who === "host" ? room.seats[room.host].key : who;
        if (kind === "enter") await served.enter(name);
        else if (kind === "drop")
          await served.append({ events: markPresence(room, more.seat % 3, true) });
        else await (kind === "wait" ? served.wait(50_000) : served.send(name, kind, more));
        expect(served.view).toEqual(roomViewOf(room));
      }
      expect(foldRoom("CODE", served.log)).toEqual(room);
      for (const { game, finishes } of served.view.results) {
        for (const { moves } of finishes) expect(readGame({ ...game, moves }).ok).toBe(true);
      }
    },
  );
  await fc.assert(property, { numRuns: 60 });
});
