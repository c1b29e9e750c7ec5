import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { english as t } from "@wordie/messages";
import { expect, onTestFinished, test, vi } from "vitest";
import { describeEachDatabase } from "../../../apps/server/test/support/databases.ts";
import { restorableServer } from "../../../apps/server/test/support/restorable.ts";
import { keepList, namedLists } from "../src/lists/index.ts";
import { exchange, FROM_START } from "../src/mailboxes/index.ts";
import { importRecords, undoImport } from "../src/results/import.ts";
import { allRecords, exportOf, readExport } from "../src/storage/index.ts";
import { describeJoining, describeStatus, linkOf, SyncController } from "../src/sync/index.ts";
import { accessOf } from "../src/sync/phrase.ts";
import { openWindow } from "./platform.ts";

const TODAY = "2026-03-09";
const refused = (request, code) => expect(request).rejects.toMatchObject({ code });

/** A device in memory, which keeps all that it sends and is sent. */
function newDevice(more = {}) {
  const window = openWindow();
  const [texts, traffic] = [new Map(), [] as string[]];
  const platform = {
    store: window.store,
    clock: window.clock,
    syncStore: {
      read: async (name) => texts.get(name),
      write: async (name, text) => void texts.set(name, text),
    },
    async fetch(url, request) {
      const response = await fetch(url, request);
      traffic.push(`${url} ${JSON.stringify(request)} ${await response.clone().text()}`);
      return response;
    },
    ...more,
  };
  const sync = new SyncController(platform);
  onTestFinished(() => sync.close());
  const preview = (link) => sync.preview(link, (server) => server);
  return {
    ...{ ...window, sync, platform, traffic, texts, preview },
    join: async (link) => sync.join(await preview(link)),
    link: () => linkOf(sync.status.server, sync.status.phrase),
    line: () => describeStatus(t, sync.status, window.clock()),
    exported: async () => exportOf(await allRecords(window.archive)).text,
    importFrom: (text) => importRecords(t, window.archive, readExport(text), TODAY),
    keepList: (name, ...words) =>
      keepList(
        t,
        window.archive,
        { name, entries: words.map((secret) => ({ secret })) },
        window.clock(),
      ),
    async win(word = "perky") {
      await window.open({ word });
      await window.play("crane", word);
    },
  };
}

async function paired(server, first = {}, second = first) {
  const [phone, laptop] = [newDevice(first), newDevice(second)];
  await phone.sync.start(server.url);
  await laptop.join(phone.link());
  return { phone, laptop };
}

async function settle(...devices) {
  for (const device of [...devices, ...devices]) await device.sync.syncNow();
  const [first, ...others] = await Promise.all(devices.map((device) => device.exported()));
  for (const other of others) expect(other).toBe(first);
  return readExport(first);
}

test("both histories are joined, after saying so, and not for a mistyped phrase", async () => {
  const server = await restorableServer();
  const [phone, laptop] = [newDevice(), newDevice()];
  await phone.win();
  await phone.keepList("Week 3", "apple");
  await laptop.win("shake");
  await phone.sync.start(server.url);
  expect(await phone.sync.syncNow()).toEqual({ sent: 2, received: 0 });
  await refused(laptop.preview(phone.link().slice(0, -1)), "bad-phrase");
  expect(laptop.traffic).toEqual([]);

  const joining = await laptop.preview(phone.link());
  expect(describeJoining(t, joining)).toMatch(
    /^On this device: 1 game and 0 other records\. On http.*: 1 game and 1 other record\./,
  );
  expect([laptop.store.records.length, laptop.texts.size]).toEqual([1, 0]);
  expect(await laptop.sync.join(joining)).toEqual({ sent: 1, received: 2 });
  expect((await settle(phone, laptop)).games).toHaveLength(2);
  expect(await laptop.sync.syncNow()).toEqual({ sent: 0, received: 0 });
  expect(laptop.line()).toBe("Synced just now.");

  await server.stop();
  laptop.clock.time += 3 * 3_600_000;
  await refused(laptop.sync.syncNow(), "unreachable");
  expect(laptop.line()).toMatch(/^Synced 3 hours ago\. http.* cannot be reached\./);
});

test("a sync after one game moves little and reads only that game, in a long history", async () => {
  const { phone, laptop } = await paired(await restorableServer());
  await phone.win();
  const [game] = phone.store.records;
  for (let n = 0; n < 50; n++) phone.store.records.push({ ...game, id: `old-${n}` });
  await settle(phone, laptop);
  await phone.win("shake");
  for (const device of [phone, laptop]) {
    const reads = [vi.spyOn(device.store, "everything"), vi.spyOn(device.store, "copiesOf")];
    device.traffic.length = 0;
    const { sent, received } = await device.sync.syncNow();
    expect(sent + received).toBe(1);
    expect(device.traffic.join("").length).toBeLessThan(2000);
    expect(reads.map((read) => read.mock.calls.length)).toEqual([0, sent]);
  }
});

test("two windows of one device send a game once, and a request needs no waiting", async () => {
  const server = await restorableServer();
  const { phone, laptop } = await paired(server);
  await phone.win();
  const windows = [phone.sync, new SyncController(phone.platform)];
  const counts = await Promise.all(windows.map((sync) => sync.syncNow()));
  expect(counts[0].sent + counts[1].sent).toBe(1);
  expect(await server.rows("mailbox_entries")).toHaveLength(1);
  const heard = new Promise((resolve) => laptop.sync.subscribe((got) => got && resolve(got)));
  expect(laptop.sync.request(0)).toBeUndefined();
  expect(await heard).toEqual({ sent: 0, received: 1 });
});

test("a set's name travels each time that it changes, though no move is made", async () => {
  const { phone, laptop } = await paired(await restorableServer());
  await phone.win();
  const game = phone.store.records.pop();
  for (const [device, name] of [
    [phone, "Ann"],
    [laptop, "Zoe"],
    [phone, "Ann"],
    [phone, "Bob"],
  ]) {
    const source = { kind: "challenge", set: { id: "a", number: 1, of: 2, name } };
    expect(await device.archive.save({ ...game, source })).toEqual({ kind: "saved" });
    expect((await settle(phone, laptop)).games.map((one) => one.source)).toEqual([source]);
  }
});

test("an undone import is undone everywhere, and importing it again brings it back", async () => {
  const { phone, laptop } = await paired(await restorableServer());
  const [friend, late] = [newDevice(), newDevice()];
  await friend.win();
  for (const _ of ["once", "again"]) {
    await phone.importFrom(await friend.exported());
    expect((await settle(phone, laptop)).games).toHaveLength(1);
    expect((await laptop.store.extras("import")).extras).toEqual([]);
    await undoImport(t, phone.archive);
    expect((await settle(phone, laptop)).games).toEqual([]);
  }
  expect((await late.preview(phone.link())).there).toEqual({ games: 0, others: 0 });
  await late.join(phone.link());
  expect(late.store.records).toEqual([]);
});

test("what was deleted before a device was ever paired deletes nothing on the others", async () => {
  const [server, phone, laptop] = [await restorableServer(), newDevice(), newDevice()];
  await phone.win();
  await phone.keepList("Week 3", "apple");
  const own = await phone.exported();
  await laptop.importFrom(own);
  await undoImport(t, laptop.archive);
  await laptop.sync.start(server.url);
  await laptop.sync.syncNow();
  await phone.join(laptop.link());
  await settle(phone, laptop);
  expect(await laptop.exported()).toBe(own);

  const link = phone.link();
  await laptop.sync.off();
  await laptop.archive.forget((await namedLists(t, laptop.archive)).lists[0].record.id);
  await laptop.join(link);
  expect((await settle(phone, laptop)).extras).toEqual([]);
});

test.for(["starts", "joins"])(
  "undoing the import of a device's own export empties no device, if the importer %s",
  async (role) => {
    const [server, friend] = [await restorableServer(), newDevice()];
    const [phone, laptop] = [newDevice(), newDevice()];
    await phone.win();
    await phone.keepList("Week 3", "apple");
    const own = await phone.exported();
    await friend.importFrom(own);
    await friend.keepList("Week 4", "eagle");
    await laptop.importFrom(await friend.exported());
    const [first, second] = role === "starts" ? [laptop, phone] : [phone, laptop];
    await first.sync.start(server.url);
    await first.sync.syncNow();
    await second.join(first.link());
    await first.sync.syncNow();
    const { done } = await undoImport(t, laptop.archive);
    expect(done).toContain("Lists and drills: 1. 2 records stay, as a paired device had them too.");
    await settle(phone, laptop);
    expect(await phone.exported()).toBe(own);
  },
);

test("an altered entry is skipped and reported, and its sender sends it again", async () => {
  const server = await restorableServer();
  const { phone, laptop } = await paired(server);
  for (const word of ["perky", "shake"]) {
    await phone.win(word);
    await phone.sync.syncNow();
  }
  await server.run("update mailbox_entries set data = 'AAAA' || data where number = 1");
  expect(await laptop.sync.syncNow()).toMatchObject({ received: 1 });
  expect(laptop.line()).toContain("1 altered or unreadable entry was skipped.");
  expect((await settle(phone, laptop)).games).toHaveLength(2);
});

test("what a newer release sent is kept for later, even through a wipe", async () => {
  const server = await restorableServer();
  const merge = vi.fn();
  const also = [{ name: "pets", read: async () => ["cat"], merge, renew: async () => {} }];
  const { phone, laptop } = await paired(server, { also }, {});
  await phone.win();
  const access = accessOf(server.url, phone.sync.status.phrase);
  const newer = [
    { type: "game", record: { ...phone.store.records[0], novelty: 1 } },
    { type: "new" },
  ];
  await exchange(access, FROM_START, [newer]);
  await phone.sync.syncNow();
  expect(await laptop.sync.syncNow()).toMatchObject({ received: 1 });
  expect(laptop.line()).toContain("3 records from a newer Wordie wait until you update.");

  await server.wipe();
  await laptop.sync.syncNow();
  expect((await exchange(access, FROM_START)).entries[0].value).toEqual(
    expect.arrayContaining(newer),
  );
  await server.wipe();
  const updated = new SyncController({ ...laptop.platform, also });
  await updated.syncNow();
  expect(merge).toHaveBeenCalledWith(["cat"]);
  expect(updated.status).toMatchObject({ later: 2 });
});

test("a new phrase shuts out a lost device, for good, and keeps what it had sent", async () => {
  const server = await restorableServer();
  const renew = vi.fn();
  const also = [{ name: "groups", read: async () => [], merge: async () => {}, renew }];
  const { phone: lost, laptop } = await paired(server, {}, { also });
  const [old, tablet] = [lost.link(), newDevice()];
  await lost.win();
  await lost.sync.syncNow();
  const restore = await server.backUp();
  await laptop.sync.renew();
  await tablet.join(laptop.link());
  expect([tablet.store.records.length, renew.mock.calls.length]).toEqual([1, 1]);
  await refused(lost.sync.syncNow(), "replaced");
  expect(lost.line()).toContain("The phrase was changed on another device.");
  expect(lost.store.records).toHaveLength(1);
  for (const loseData of [restore, server.wipe]) {
    await loseData();
    await tablet.sync.syncNow();
    await refused(lost.join(old), "replaced");
  }
});

test("an erased copy stays erased, and every device keeps its games", async () => {
  const server = await restorableServer();
  const { phone, laptop } = await paired(server);
  const link = phone.link();
  await phone.win();
  await settle(phone, laptop);
  await phone.sync.erase();
  await laptop.win("shake");
  await refused(laptop.sync.syncNow(), "erased");
  await refused(laptop.join(link), "erased");
  expect([phone.sync.status, laptop.sync.status]).toEqual([
    { kind: "off" },
    { kind: "off", ended: "erased" },
  ]);
  expect(await server.rows("mailbox_entries")).toEqual([]);
  expect([phone.store.records.length, laptop.store.records.length]).toEqual([1, 2]);
});

test("a full mailbox or a full device says so, and loses nothing", async () => {
  const { phone, laptop } = await paired(await restorableServer({ WORDIE_MAILBOX_MB: "0.0007" }));
  await phone.open({ word: "perky" });
  await phone.play("crane");
  await phone.sync.syncNow();
  laptop.store.full = true;
  await refused(laptop.sync.syncNow(), "storage");
  expect(laptop.line()).toContain("the store is full");
  laptop.store.full = false;
  expect(await laptop.sync.syncNow()).toMatchObject({ received: 1 });

  await phone.play("perky");
  await refused(phone.sync.syncNow(), "full");
  expect(phone.line()).toContain("Your copy on the server is full. A new phrase");
  expect(await phone.sync.renew()).toMatchObject({ sent: 1 });
});

describeEachDatabase("the server", (fresh) => {
  test("has no word, name, phrase or key in its database, its log or any request", async () => {
    const server = await restorableServer(await fresh());
    const { phone, laptop } = await paired(server);
    await phone.win();
    await laptop.keepList("Grandmother", "xylophone");
    await settle(phone, laptop);
    const phrases = [phone.sync.status.phrase];
    await phone.sync.renew();
    phrases.push(phone.sync.status.phrase);
    const rows = [...(await server.rows("mailboxes")), ...(await server.rows("mailbox_entries"))];
    const files = readdirSync(server.home, { withFileTypes: true })
      .filter((file) => file.isFile())
      .map(({ name }) => readFileSync(join(server.home, name), "latin1"));
    const kept = [JSON.stringify(rows), server.log(), ...files].join("\n");
    const sealed = rows.flatMap(({ data }) => data ?? []);
    expect(sealed).not.toEqual([]);
    const decoded = sealed.map((data) => Buffer.from(data, "base64url").toString("latin1"));
    const seen = [kept, ...phone.traffic, ...laptop.traffic, ...decoded].join("\n");

    // One word of a phrase may be a word of SQL or of the protocol, and two in a row cannot be.
    const pairs = phrases.flatMap((phrase) => [...phrase.matchAll(/(\w+)(?= (\w+))/g)]);
    const secrets = new RegExp(
      ["\\b(crane|perky)\\b", "Grandmother", "xylophone", TODAY]
        .concat(pairs.map(([, a, b]) => `${a}.{0,3}${b}`))
        .concat(phrases.map((phrase) => accessOf("", phrase).key))
        .join("|"),
    );
    expect(await phone.exported()).toMatch(secrets);
    expect(phone.link()).toMatch(secrets);
    expect(seen).not.toMatch(secrets);
    for (const phrase of phrases) expect(kept).not.toContain(accessOf("", phrase).tokens[0]);
  });
});
