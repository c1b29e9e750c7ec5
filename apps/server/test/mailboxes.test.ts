import {
  endMembership,
  exchange,
  exchangeInGroup,
  FROM_START,
  invitationCode,
  invitedMembership,
  mailboxNameOf,
  mergeMemberships,
  newMembership,
  ownIdOf,
  renewed,
  requestMailbox,
  verifierOf,
  withoutMember,
} from "@wordie/play/mailboxes";
import { expect, test } from "vitest";
import { describeEachDatabase } from "./support/databases.ts";
import { restorableServer } from "./support/restorable.ts";

const DAY = 86_400_000;
const refused = (request, code) => expect(request).rejects.toMatchObject({ code });
const valuesIn = (page) => page.entries.map(({ value }) => value);

function accessTo(server, digit = "1") {
  const token = digit.repeat(32);
  return { server: server.url, name: mailboxNameOf(token), key: "k", tokens: [token] };
}

async function opened(server, digit = "1") {
  const access = accessTo(server, digit);
  await requestMailbox(server.url, "open", { tokens: access.tokens });
  return access;
}

/** One device of a group's member, which keeps its membership as an app would. */
function deviceOf(membership) {
  const device = {
    membership,
    async read() {
      const page = await exchangeInGroup(device.membership, FROM_START);
      device.membership = page.membership;
      return page;
    },
    async post(value) {
      const { cursor } = await device.read();
      expect((await exchangeInGroup(device.membership, cursor, [value])).appended).toBe(true);
    },
    copy: () => deviceOf(device.membership),
  };
  return device;
}

async function groupOn(server) {
  const maker = deviceOf(newMembership(server.url));
  await maker.read();
  const invited = (code = invitationCode(maker.membership)) =>
    deviceOf(invitedMembership(server.url, code));
  const [code, ann, bob] = [invitationCode(maker.membership), invited(), invited()];
  await ann.post("ann 1");
  await bob.post("bob 1");
  await maker.read();
  return { maker, ann, bob, code, invited };
}

describeEachDatabase("a mailbox", (fresh) => {
  const start = async (env = {}) => restorableServer({ ...(await fresh()), ...env });

  test("appends only for one who has read it all, and opens only to its token", async () => {
    const server = await start();
    const access = await opened(server);
    const both = await Promise.all(["a", "b"].map((one) => exchange(access, FROM_START, [one])));
    const [first, second] = both.sort((a, b) => Number(b.appended) - Number(a.appended));
    expect([first.appended, second.appended, second.cursor]).toEqual([true, false, first.cursor]);
    await exchange(access, first.cursor, ["c", { d: 1 }]);
    expect(valuesIn(await exchange(access, first.cursor))).toEqual(["c", { d: 1 }]);
    await refused(exchange({ ...access, tokens: ["2".repeat(32)] }, FROM_START), "denied");
    const withOtherKey = await exchange({ ...access, key: "other" }, first.cursor);
    expect(valuesIn(withOtherKey)).toEqual([undefined, undefined]);
    await refused(exchange({ ...access, name: "../x" }, FROM_START), "not-a-server");
  });

  test("is read in pages, and from the start once a backup has lost the cursor", async () => {
    const server = await start();
    const access = await opened(server);
    const first = await exchange(access, FROM_START, Array(2000).fill(0));
    const restore = await server.backUp();
    const { cursor } = await exchange(access, first.cursor, ["lost"]);
    await restore();
    await exchange(access, first.cursor, ["in its place"]);
    const page = await exchange(access, cursor, ["not yet"]);
    expect(page).toMatchObject({ restarted: true, appended: false, more: true });
    expect(valuesIn(await exchange(access, page.cursor))).toEqual(["in its place"]);
  });

  test("leaves a marker when it is replaced or erased, even on a wiped server", async () => {
    const server = await start();
    const [old, next] = [await opened(server), accessTo(server, "2")];
    await exchange(old, FROM_START, ["old"]);
    const tokens = [...old.tokens, ...next.tokens];
    for (const _ of ["as it was", "wiped"]) {
      await requestMailbox(server.url, "open", { tokens });
      await refused(exchange(old, FROM_START), "replaced");
      await refused(opened(server), "replaced");
      await refused(requestMailbox(server.url, "erase", old), "replaced");
      expect(await server.rows("mailbox_entries")).toEqual([]);
      await exchange(next, FROM_START, ["next"]);
      await requestMailbox(server.url, "erase", { tokens });
      await refused(opened(server, "2"), "erased");
      expect(await server.rows("mailbox_entries")).toEqual([]);
      await server.wipe();
    }
  });

  test("has limits on its size, their number and idle time", async () => {
    const server = await start({ WORDIE_MAILBOXES: "2", WORDIE_MAILBOX_MB: "0.001" });
    const [used, idle] = [await opened(server), await opened(server, "2")];
    await refused(opened(server, "3"), "server-full");
    const { cursor } = await exchange(idle, FROM_START, ["fits"]);
    await refused(exchange(idle, cursor, Array(5).fill("more")), "full");
    server.advance(1000 * DAY);
    await exchange(used, FROM_START);
    server.advance(1000 * DAY);
    await server.restart();
    await expect.poll(() => server.rows("mailboxes"), { timeout: 20_000 }).toHaveLength(1);
    expect(await server.rows("mailbox_entries")).toEqual([]);
    await refused(exchange(idle, FROM_START), "missing");
    await exchange(used, FROM_START);
  });
});

describeEachDatabase("a group's mailbox", (fresh) => {
  const start = async () => restorableServer(await fresh());

  test("stamps each entry with its member, whom not even the maker can pass for", async () => {
    const { maker, ann, bob, code, invited } = await groupOn(await start());
    await maker.post("maker 1");
    const { entries } = await bob.read();
    expect(entries.map(({ member }) => member)).toEqual(
      [ann, bob, maker].map(({ membership }) => ownIdOf(membership)),
    );
    const miscopied = code.slice(0, -1) + (code.endsWith("A") ? "B" : "A");
    await refused(invited(miscopied).read(), "denied");

    const token = "f".repeat(32);
    const members = [{ id: ownIdOf(ann.membership), verifier: verifierOf(token), renewals: 1 }];
    maker.membership = { ...maker.membership, members };
    await maker.read();
    await refused(exchange({ ...maker.membership, tokens: [token, token] }, FROM_START), "denied");
  });

  test("keeps a removed member out, through a restored backup and a wipe", async () => {
    const server = await start();
    const { maker, ann, bob, code, invited } = await groupOn(server);
    const [restore, makersPhone] = [await server.backUp(), maker.copy()];
    maker.membership = withoutMember(maker.membership, ownIdOf(bob.membership));
    expect(valuesIn(await maker.read())).toEqual(["ann 1"]);
    await ann.post("ann 2");
    expect(valuesIn(await makersPhone.read())).toEqual(["ann 1", "ann 2"]);
    expect(makersPhone.membership).toEqual(maker.membership);
    await refused(bob.read(), "removed");
    await refused(invited(code).read(), "replaced");

    for (const loseData of [restore, server.wipe]) {
      await loseData();
      await refused(ann.read(), "missing");
      await makersPhone.read();
      await ann.post("ann again");
      await refused(bob.read(), "removed");
      await refused(invited(code).read(), "replaced");
    }
    expect(valuesIn(await invited().read())).toEqual(["ann again"]);
  });

  test("shuts out the lost device of a member or the maker, and its invitation", async () => {
    const server = await start();
    const { maker, ann, bob, code, invited } = await groupOn(server);
    const [annsLost, makersLost] = [ann.copy(), maker.copy()];
    ann.membership = renewed(ann.membership);
    await ann.post("ann 2");
    await refused(annsLost.read(), "replaced");
    await refused(invited(code).read(), "replaced");
    maker.membership = renewed(maker.membership);
    expect(valuesIn(await maker.read())).toEqual(["ann 1", "bob 1", "ann 2"]);
    expect(mergeMemberships(makersLost.membership, maker.membership)).toEqual(maker.membership);
    await refused(makersLost.read(), "replaced");
    await refused(endMembership(makersLost.membership), "replaced");
    await bob.read();

    await server.wipe();
    await makersLost.post("made again by the lost device");
    await refused(bob.read(), "missing");
    await maker.post("maker 1");
    expect(valuesIn(await bob.read())).toEqual(["maker 1"]);
    await refused(makersLost.read(), "replaced");
    await refused(annsLost.read(), "replaced");
    expect(valuesIn(await ann.read())).toEqual(["maker 1"]);
  });

  test("shuts out the maker's lost device, though that had moved the group unheard of", async () => {
    const { maker, ann, bob } = await groupOn(await start());
    const lost = maker.copy();
    for (const id of [ownIdOf(bob.membership), "0".repeat(32)]) {
      lost.membership = withoutMember(lost.membership, id);
      await lost.post("lost");
    }
    maker.membership = mergeMemberships(renewed(maker.membership), lost.membership);
    await maker.post("maker 1");
    expect(valuesIn(await ann.read())).toEqual(["ann 1", "lost", "lost", "maker 1"]);
    await refused(lost.read(), "replaced");
    await refused(bob.read(), "removed");
  });

  test("loses the entries of a member who leaves, and is erased when its maker does", async () => {
    const { maker, ann, bob } = await groupOn(await start());
    await endMembership(bob.membership);
    await refused(bob.read(), "removed");
    expect(valuesIn(await ann.read())).toEqual(["ann 1"]);
    await endMembership(maker.membership);
    await refused(ann.read(), "erased");
    await refused(maker.read(), "erased");
  });
});
