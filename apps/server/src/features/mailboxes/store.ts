/** What each request does to the mailboxes. The protocol is described in `@wordie/play/mailboxes`. */
import { randomBytes } from "node:crypto";
import {
  type Cursor,
  FROM_START,
  MAILBOX_LIMITS,
  MAILBOX_REFUSALS,
  type MailboxRefusal,
  type MailboxRequest,
  type Member,
  mailboxNameOf,
  memberIdOf,
  mergeMembers,
  OWNER,
  type SealedPage,
  verifierOf,
} from "@wordie/play/mailboxes";
import { type Kysely, sql } from "kysely";
import type { Database } from "../../platform/database/database.ts";
import { HttpRefusal } from "../../platform/http.ts";
import type { Settings } from "../../platform/settings.ts";
import type { MailboxRow, Tables } from "./tables.ts";

const DAY = 86_400_000;
/** A device that was put away for longer than this could fill an erased mailbox again. */
const MARKER_DAYS = 3650;
const MARKERS_FOR_EACH_MAILBOX = 20;
/** What a row takes besides its data, so that tiny entries count too. */
const ROW_BYTES = 100;
/** Any number will do, so long as every process takes the same. */
const NAMES_LOCK = 7_305_002;

const refusal = (code: MailboxRefusal) => new HttpRefusal(MAILBOX_REFUSALS[code], code);
const randomTag = () => randomBytes(9).toString("base64url");
const membersIn = (row: MailboxRow): Member[] => JSON.parse(row.members);
const EMPTY = { successor: null, moves: null, invitation: null, members: "[]", bytes: 0 };

/** One transaction. A row that it has read stays locked, so a mailbox has one writer at a time. */
export class MailboxStore {
  readonly #db: Kysely<Tables>;
  readonly #isShared: boolean;
  readonly #limits: Settings["mailboxes"];
  readonly #now: number;
  /** How many names it has added, and how many bytes, for the caller's limits by address. */
  readonly added = { names: 0, bytes: 0 };

  constructor(
    db: Kysely<Tables>,
    kind: Database["kind"],
    limits: Settings["mailboxes"],
    now: number,
  ) {
    this.#db = db;
    this.#isShared = kind === "postgres";
    this.#limits = limits;
    this.#now = now;
  }

  async open({ tokens, group }: MailboxRequest<"open">): Promise<object> {
    const earlier = tokens.map(mailboxNameOf);
    const name = earlier.pop() as string;
    await this.#lockNames();
    const rows = await this.#rows([...earlier, name]);
    let row = rows.get(name);
    if (!row) {
      const from = group?.from && earlier.includes(group.from) ? rows.get(group.from) : undefined;
      if (from && from.state !== "open") throw refusal(from.state);
      const replacesOne = [...rows.values()].some(({ state }) => state === "open");
      if (!replacesOne && (await this.#count("open")) >= this.#limits.count) {
        throw refusal("server-full");
      }
      row = {
        ...(from ?? { ...EMPTY, contents: randomTag(), last_number: 0 }),
        ...{ name, state: "open", used_at: this.#now },
        ...(group && { moves: earlier.length, invitation: group.invitation }),
      };
      await this.#db.insertInto("mailboxes").values(row).execute();
      this.added.names++;
    }
    if (row.state !== "open") throw refusal(row.state);
    if (group) await this.#setMembers(row, group.members);
    const others = earlier.filter((other) => other !== name);
    await this.#mark(others, rows, "replaced", group ? name : null, row.contents);
    return {};
  }

  async erase({ tokens }: MailboxRequest<"erase">): Promise<object> {
    const names = tokens.map(mailboxNameOf);
    await this.#lockNames();
    const rows = await this.#rows(names);
    // A device that was shut out must not be told that it erased anything.
    if (rows.get(names.at(-1) as string)?.state === "replaced") throw refusal("replaced");
    await this.#mark(names, rows, "erased", null);
    return {};
  }

  async exchange({
    name,
    tokens,
    after,
    entries,
  }: MailboxRequest<"exchange">): Promise<SealedPage> {
    const { row, member } = await this.#enter(name, tokens);
    const page = await this.#read(row, after);
    const appended = entries.length > 0 && !page.restarted && page.entries.length === 0;
    if (appended) page.cursor = await this.#append(row, member, entries);
    if (this.#now - row.used_at > DAY) await this.#update(row, { used_at: this.#now });
    const { moves, invitation } = row;
    if (moves === null) return { ...page, appended };
    const group = { name: row.name, moves, members: membersIn(row), inviting: invitation !== null };
    return { ...page, appended, group };
  }

  async join({ name, invitation, tokens }: MailboxRequest<"join">): Promise<object> {
    const row = (await this.#rows([name])).get(name);
    if (row?.state !== "open") throw refusal(row?.state ?? "missing");
    if (row.moves !== null && row.invitation === null) throw refusal("replaced");
    if (row.invitation !== verifierOf(invitation)) throw refusal("denied");
    const [id, members] = [memberIdOf(tokens[0] as string), membersIn(row)];
    // Their other device has joined for them. Whether these tokens are still good is asked later.
    if (members.some((member) => member.id === id)) return {};
    const present = members.filter(({ verifier }) => verifier !== null);
    if (present.length >= MAILBOX_LIMITS.members) throw refusal("group-full");
    const verifier = verifierOf(tokens.at(-1) as string);
    await this.#setMembers(row, [{ id, verifier, renewals: tokens.length - 1 }]);
    return {};
  }

  async leave({ name, tokens }: MailboxRequest<"leave">): Promise<object> {
    const { row, member } = await this.#enter(name, tokens);
    if (member === OWNER) throw refusal("denied");
    await this.#setMembers(row, [{ id: member, verifier: null, renewals: 0 }]);
    return {};
  }

  /** An idle mailbox leaves no marker, so a device that comes back fills it again. */
  async deleteIdle(): Promise<void> {
    const before = (days: number) => this.#now - days * DAY;
    const idle = await this.#db
      .deleteFrom("mailboxes")
      .where("state", "=", "open")
      .where("used_at", "<", before(this.#limits.idleDays))
      .returning("contents")
      .execute();
    for (const { contents } of idle) await this.#deleteEntries(contents).execute();
    await this.#db
      .deleteFrom("mailboxes")
      .where("state", "!=", "open")
      .where("used_at", "<", before(MARKER_DAYS))
      .execute();
  }

  /** A name that has no row yet cannot be locked by its row. */
  async #lockNames(): Promise<void> {
    if (this.#isShared) await sql`select pg_advisory_xact_lock(${NAMES_LOCK})`.execute(this.#db);
  }

  /** In the order given, which is always from a group's older names to its newer. */
  async #rows(names: readonly string[]): Promise<Map<string, MailboxRow>> {
    const rows = new Map<string, MailboxRow>();
    for (const name of names) {
      const query = this.#db.selectFrom("mailboxes").selectAll().where("name", "=", name);
      const row = await (this.#isShared ? query.forUpdate() : query).executeTakeFirst();
      if (row) rows.set(name, row);
    }
    return rows;
  }

  async #count(of: "open" | "markers"): Promise<number> {
    const { count } = await this.#db
      .selectFrom("mailboxes")
      .select(({ fn }) => fn.countAll<number>().as("count"))
      .where("state", of === "open" ? "=" : "!=", "open")
      .executeTakeFirstOrThrow();
    return count;
  }

  async #update(row: MailboxRow, change: Partial<MailboxRow>): Promise<void> {
    await this.#db.updateTable("mailboxes").set(change).where("name", "=", row.name).execute();
    Object.assign(row, change);
  }

  #deleteEntries(contents: string) {
    return this.#db.deleteFrom("mailbox_entries").where("contents", "=", contents);
  }

  /** A marker never changes, so one who holds an old token cannot lead members astray. */
  async #mark(
    names: readonly string[],
    rows: ReadonlyMap<string, MailboxRow>,
    state: "erased" | "replaced",
    successor: string | null,
    moved?: string,
  ): Promise<void> {
    const marker = { ...EMPTY, state, successor, contents: "", last_number: 0, used_at: this.#now };
    const unknown = [...new Set(names)].filter((name) => !rows.has(name));
    if (unknown.length > 0) {
      const room = this.#limits.count * MARKERS_FOR_EACH_MAILBOX - (await this.#count("markers"));
      if (unknown.length > room) throw refusal("server-full");
      const markers = unknown.map((name) => ({ ...marker, name }));
      await this.#db.insertInto("mailboxes").values(markers).execute();
      this.added.names += unknown.length;
    }
    for (const row of rows.values()) {
      if (row.state !== "open" || !names.includes(row.name)) continue;
      if (row.contents !== moved) await this.#deleteEntries(row.contents).execute();
      await this.#update(row, marker);
    }
  }

  /** Takes the later state of each member. The entries of those who have gone go too. */
  async #setMembers(row: MailboxRow, changed: readonly Member[]): Promise<void> {
    const members = mergeMembers(membersIn(row), changed);
    if (members.length > MAILBOX_LIMITS.membersEver) throw refusal("group-full");
    const gone = changed.flatMap(({ id, verifier }) => (verifier === null ? id : []));
    const query = this.#deleteEntries(row.contents).where("member", "in", gone).returning("bytes");
    const freed = gone.length > 0 ? await query.execute() : [];
    const bytes = freed.reduce((left, entry) => left - entry.bytes - ROW_BYTES, row.bytes);
    await this.#update(row, { members: JSON.stringify(members), bytes });
  }

  /** The mailbox that these tokens open, wherever it has moved to, and as whom. */
  async #enter(name: string, tokens: readonly string[]) {
    const token = tokens.at(-1) as string;
    const isOwner = mailboxNameOf(token) === name;
    let row = (await this.#rows([name])).get(name);
    for (let moves = 0; !isOwner && row?.successor && moves < MAILBOX_LIMITS.tokens; moves++) {
      row = (await this.#rows([row.successor])).get(row.successor);
    }
    if (row?.state !== "open") throw refusal(row?.state ?? "missing");
    if (isOwner) return { row, member: OWNER };
    const id = memberIdOf(tokens[0] as string);
    const known = membersIn(row).find((member) => member.id === id);
    if (!known) throw refusal("denied");
    if (known.verifier === null) throw refusal("removed");
    if (known.verifier !== verifierOf(tokens[known.renewals] ?? "")) throw refusal("replaced");
    if (tokens.length - 1 > known.renewals) {
      const renewed = { id, verifier: verifierOf(token), renewals: tokens.length - 1 };
      await this.#setMembers(row, [renewed]);
      await this.#update(row, { invitation: null });
    }
    return { row, member: id };
  }

  async #read({ contents }: MailboxRow, after: Cursor) {
    const all = this.#db.selectFrom("mailbox_entries").where("contents", "=", contents);
    const last = await all.select("tag").where("number", "=", after.number).executeTakeFirst();
    const restarted = after.number > 0 && last?.tag !== after.tag;
    const from = restarted ? FROM_START : after;
    const later = all.where("number", ">", from.number).orderBy("number");
    const sizes = await later
      .select("bytes")
      .limit(MAILBOX_LIMITS.batchEntries + 1)
      .execute();
    let bytes = 0;
    const fitting = sizes.slice(0, MAILBOX_LIMITS.batchEntries).filter((entry) => {
      bytes += entry.bytes;
      return bytes <= MAILBOX_LIMITS.batchBytes;
    });
    const query = later.select(["number", "tag", "member", "data"]).limit(fitting.length);
    const entries = fitting.length > 0 ? await query.execute() : [];
    const { number, tag } = entries.at(-1) ?? from;
    return { restarted, entries, cursor: { number, tag }, more: sizes.length > entries.length };
  }

  async #append(row: MailboxRow, member: string, sealed: readonly string[]): Promise<Cursor> {
    const { contents, last_number } = row;
    const entries = sealed.map((data, i) => {
      const [number, tag] = [last_number + i + 1, randomTag()];
      return { contents, number, tag, member, bytes: data.length, data };
    });
    this.added.bytes = entries.reduce((sum, entry) => sum + entry.bytes + ROW_BYTES, 0);
    const bytes = row.bytes + this.added.bytes;
    if (bytes > this.#limits.bytes) throw refusal("full");
    await this.#db.insertInto("mailbox_entries").values(entries).execute();
    const { number, tag } = entries.at(-1) as Cursor;
    await this.#update(row, { bytes, last_number: number });
    return { number, tag };
  }
}
