import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROTOCOL, ROOM_LIMITS } from "@wordie/core/rooms";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { madeUpWords, scratchFolder } from "../../../packages/words/test/site.ts";
import { LIMITS } from "../src/features/rooms/limits.ts";
import { serverForTest } from "./support/in-process.ts";
import { eventually, roomOfTwo, WireClient } from "./support/wire.ts";

const PERKY = { options: { word: "perky" } };
const BEHIND_PROXY = { WORDIE_TRUST_PROXY: "loopback" };
/** WebSocket's own refusal. */
const MESSAGE_TOO_BIG = 1009;
const from = (address) => ({ extraHeaders: { "x-forwarded-for": address } });
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, at) => make(at)));
const reasonsOf = (replies) => [...new Set(replies.map(({ reason }) => reason ?? "ok"))];

/** A server whose past answers are made up, so that none is also a word of the protocol. */
function serverWithOwnAnswers() {
  const WORDIE_SITE = scratchFolder();
  const answers = { day: null, words: madeUpWords(150) };
  writeFileSync(join(WORDIE_SITE, "past-answers.json"), JSON.stringify(answers));
  return serverForTest({ WORDIE_SITE });
}

const entries = ["fjord", "glyph", "nymph"].map((secret) => ({ secret }));
const DURDLE = { game: "durdle", options: { word: "bishop" }, coach: true };
const HANGMAN = { game: "hangman", options: { word: "quick", "no-hints": true } };

// A rival who wins has typed the secret, and a game alone shows it to whoever gives up.
test.each([
  ["a chosen word", PERKY, "crane", ["moist", "perky"]],
  ["the host's list", { entries }, "crane", ["moist"]],
  ["the server's words on four boards", { options: { boards: 4 } }, "crane", ["moist"]],
  ["Durdle and the coach", DURDLE, "garden", ["planet"]],
  ["Hangman", HANGMAN, "a", [..."xquick"]],
])(
  "a guest is sent no secret or rival's letters until the end, with %s",
  async (_, plan, own, rivals) => {
    const { url } = await serverWithOwnAnswers();
    const { host, guest, code } = await roomOfTwo(url, plan);
    const [window, late] = [new WireClient(url, { token: guest.token }), new WireClient(url)];
    for (const guess of rivals) expect(await host.guess(guess)).toMatchObject({ ok: true });
    await guest.guess(own);
    await guest.guess("??");
    await window.enter(code);
    const round = guest.view.round.id;
    const isLast = host.view.round.progress[0].status !== "playing";
    if (!isLast) await window.command({ kind: "give-up", round });
    await late.enter(code, "Late");
    await guest.enter(code);
    expect(guest.view.round.progress[0].turns).toHaveLength(rivals.length);
    const before = [guest, window, late].flatMap(({ received }) => received).join();

    await host.command({ kind: "end", round });
    const { secrets } = await eventually(() => guest.view.results[0].game);
    const revealed = [...secrets, ...rivals].map((text) => (text.length > 1 ? text : `"${text}"`));
    const unplayed = entries.map(({ secret }) => secret).filter((word) => !secrets.includes(word));
    const never = [...unplayed, host.token, '"key"', '"salt"', '"plan"'];
    const found = (packets) =>
      [...revealed, ...never].filter((text) => packets.toLowerCase().includes(text));
    expect(found(before)).toEqual([]);
    expect(found(guest.received.join())).toEqual(revealed);
  },
);

test("each bad message gets its refusal, and the room plays on", async () => {
  const { url } = await serverForTest();
  const { host, guest, code } = await roomOfTwo(url, PERKY);
  const [stranger, late] = [new WireClient(url), new WireClient(url)];
  await late.enter(code, "Late");
  const round = guest.view.round.id;
  const guess = { kind: "guess", round, text: "crane" };
  const entry = { secret: "crane" };
  const refusals = [
    ["malformed", () => guest.send(null)],
    ["malformed", () => guest.send("guess crane")],
    ["malformed", () => guest.send(Buffer.from("crane"))],
    ["malformed", () => guest.command({ ...guess, text: 5 })],
    ["malformed", () => guest.command({ ...guess, seat: 0 })],
    ["malformed", () => guest.socket.emitWithAck("chat", "hello")],
    ["malformed", () => guest.socket.emitWithAck("room")],
    ["too-large", () => guest.command({ ...guess, text: "a".repeat(500_000) })],
    ["too-large", () => stranger.open({ entries: Array(ROOM_LIMITS.entries + 1).fill(entry) })],
    ["other-version", () => stranger.send({ kind: "hello", protocol: PROTOCOL + 1 })],
    ["guessable", () => stranger.open({ options: { seed: "a" } })],
    ["no-room", () => stranger.enter("000000", "Ana")],
    ["no-seat", () => stranger.command(guess)],
    ["no-seat", () => stranger.enter(code)],
    ["name-taken", () => stranger.enter(code, "hostess")],
    ["bad-name", () => stranger.enter(code, "\u001b[2J")],
    ["watching", () => late.command(guess)],
    ["host-only", () => guest.command({ kind: "end", round })],
    ["host-only", () => guest.command({ kind: "remove", seat: 0 })],
    ["round-over", () => guest.command({ ...guess, round: "another" })],
    ["round-on", () => host.command({ kind: "start" })],
  ];
  for (const [reason, send] of refusals) expect(await send(), `${send}`).toMatchObject({ reason });

  guest.socket.emit("room", { kind: "command", id: "unanswerable", command: guess });
  const closed = new Promise((resolve) =>
    stranger.socket.once("disconnect", (_, why) => resolve(why)),
  );
  stranger.send("a".repeat(2 * LIMITS.messageBytes));
  expect(await closed).toHaveProperty("context.code", MESSAGE_TOO_BIG);
  const flood = await times(2 * LIMITS.requests.uses + 1, () => late.command(guess));
  expect(reasonsOf(flood).sort()).toEqual(["too-frequent", "watching"]);

  expect(await guest.guess("perky")).toMatchObject({ own: { view: { guesses: ["perky"] } } });
  expect(await guest.guess("crane")).toMatchObject({ reason: "finished" });
  await host.guess("perky");
  await eventually(() => expect(late.view.results[0].finishes).toHaveLength(2));
});

test("a removed player hears no more, and cannot come back", async () => {
  const { url } = await serverForTest();
  const { host, guest, code } = await roomOfTwo(url, PERKY);
  await host.command({ kind: "remove", seat: guest.seat });
  await host.guess("perky");
  expect(await guest.enter(code, "Other")).toMatchObject({ reason: "removed" });
  expect(guest.received.join()).not.toContain("perky");
});

test("a hundred pupils at one address, who each mistype the code five times, meet no limit", async () => {
  const { url } = await serverForTest();
  const host = new WireClient(url);
  const { code } = (await host.open(PERKY, "Teacher", true)).room;
  const pupils = await times(ROOM_LIMITS.players, () => new WireClient(url));
  const typos = await times(5 * pupils.length, (at) => pupils[at % 100].enter("000000", "Ana"));
  expect(reasonsOf(typos)).toEqual(["no-room"]);
  expect(reasonsOf(await times(100, (at) => pupils[at].enter(code, `Pupil ${at}`)))).toEqual([
    "ok",
  ]);
  await host.command({ kind: "start" });
  expect(reasonsOf(await times(100, (at) => pupils[at].guess("perky")))).toEqual(["ok"]);
  await eventually(() => expect(host.view.results[0].finishes).toHaveLength(100));
  expect(reasonsOf(await times(100, (at) => pupils[at].open(PERKY)))).toEqual(["ok"]);
});

test("an address that guesses at codes learns nothing more, and its seats still resume", async () => {
  const { url } = await serverForTest(BEHIND_PROXY);
  const school = from("203.0.113.9");
  const host = new WireClient(url, school);
  const { code } = (await host.open(PERKY)).room;
  const guessers = await times(10, () => new WireClient(url, school));
  await times(LIMITS.wrongCodes.uses, (at) => guessers[at % 10].enter("000000", "Ana"));
  const [right, wrong] = await times(2, (at) => guessers[0].enter(at ? "000000" : code, "Ana"));
  expect(right).toEqual({ ok: false, reason: "too-many-codes" });
  expect(wrong).toEqual(right);
  expect(await host.enter(code)).toMatchObject({ ok: true });
  expect(await new WireClient(url, from("203.0.113.10")).enter(code, "Ana")).toMatchObject({
    ok: true,
  });
});

test("rooms are limited for an address, and in all", async () => {
  const { url, home } = await serverForTest(BEHIND_PROXY);
  const hosts = await times(10, () => new WireClient(url, from("203.0.113.9")));
  await times(LIMITS.openings.uses, (at) => hosts[at % 10].open({ rounds: 0 }));
  expect(await hosts[0].open(PERKY)).toMatchObject({ reason: "too-many-rooms" });

  const file = new Libsql(join(home, "server.sqlite"));
  file.exec(`
    pragma busy_timeout = 10000;
    with recursive n(i) as (select 2 union all select i + 1 from n where i < ${LIMITS.rooms})
    insert into rooms select i, 'room ' || i from n`);
  file.close();
  const other = new WireClient(url, from("203.0.113.10"));
  expect(await other.open(PERKY)).toMatchObject({ ok: true });
  expect(await other.open(PERKY)).toMatchObject({ reason: "too-many-rooms" });
});
