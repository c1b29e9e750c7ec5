import { randomBytes } from "node:crypto";
import type { RoomEvent } from "@wordie/core/rooms";
import { CompiledQuery, type Kysely, sql } from "kysely";
import type { Database, Migrations } from "../../platform/database/database.ts";

/** Events that were stored together. Whoever would add to a log claims its next `sequence`. */
interface Row {
  room: string;
  /** Of the first of them. */
  sequence: number;
  /** Of the last. */
  at: number;
  events: string;
}

type Tables = {
  /** A code is drawn again once its room is deleted, but an id never is. */
  rooms: { id: string; code: string };
  room_events: Row;
};

const CHANNEL = "room_events";
const INSERT_ONE =
  "insert into room_events (room, sequence, at, events) values ($1, $2, $3, $4) on conflict do nothing";
/** Both databases limit the values in a statement. */
const ROWS_IN_COMMIT = 256;

export const migrations: Migrations = {
  async "rooms-001"(db, kind) {
    await sql`create table rooms (id text primary key, code text not null unique)`.execute(db);
    await sql`
      create table room_events (
        room text not null references rooms on delete cascade,
        sequence integer not null,
        at bigint not null,
        events text not null,
        primary key (room, sequence)
      ) ${sql.raw(kind === "sqlite" ? "without rowid" : "")}`.execute(db);
    if (kind !== "postgres") return;
    // The notice is part of the commit, so a process cannot die between the two.
    await sql`
      create function announce_room_events() returns trigger language plpgsql as $$
      begin
        perform pg_notify('room_events', new.room || ' ' || new.sequence);
        return null;
      end $$;
      create trigger announce after insert on room_events
        for each row execute function announce_room_events()`.execute(db);
  },
};

interface Append {
  row: Row;
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

function rowOf(room: string, sequence: number, events: readonly RoomEvent[]): Row {
  return { room, sequence, at: events.at(-1)?.at ?? 0, events: JSON.stringify(events) };
}

/** Rooms' logs, which are the truth that every process goes by. */
export class RoomStore {
  readonly #database: Database;
  readonly #query: Kysely<Tables>;
  readonly #waiting: Append[] = [];
  #isWriting = false;

  constructor(database: Database) {
    this.#database = database;
    this.#query = database.query.withTables<Tables>();
  }

  async count(): Promise<number> {
    const all = this.#query.selectFrom("rooms").select(sql<number>`count(*)`.as("count"));
    return (await all.executeTakeFirstOrThrow()).count;
  }

  /** The new room's id, or nothing if the code is taken. */
  create(code: string, events: readonly RoomEvent[]): Promise<string | undefined> {
    const id = randomBytes(9).toString("base64url");
    return this.#query.transaction().execute(async (db) => {
      const room = db.insertInto("rooms").values({ id, code });
      const made = await room.onConflict((on) => on.doNothing()).executeTakeFirst();
      if (!made.numInsertedOrUpdatedRows) return undefined;
      await db
        .insertInto("room_events")
        .values(rowOf(id, 1, events))
        .execute();
      return id;
    });
  }

  async idOf(code: string): Promise<string | undefined> {
    const room = this.#query.selectFrom("rooms").select("id").where("code", "=", code);
    return (await room.executeTakeFirst())?.id;
  }

  /** The events after a sequence number at which an append ended, and their size. */
  async read(id: string, after: number): Promise<{ events: RoomEvent[]; bytes: number }> {
    const rows = await this.#query
      .selectFrom("room_events")
      .select("events")
      .where("room", "=", id)
      .where("sequence", ">", after)
      .orderBy("sequence")
      .execute();
    return {
      events: rows.flatMap(({ events }) => JSON.parse(events)),
      bytes: rows.reduce((sum, { events }) => sum + events.length, 0),
    };
  }

  /**
   * Gives the events' size once they are committed, or nothing if the log no longer ends at
   * `after`. A room may have one append waiting, and all rooms' are committed together.
   */
  append(id: string, after: number, events: readonly RoomEvent[]): Promise<number | undefined> {
    const row = rowOf(id, after + 1, events);
    if (!this.#isWriting) setImmediate(() => this.#write());
    this.#isWriting = true;
    return new Promise((resolve, reject) => {
      const settle = (isStored: boolean) => resolve(isStored ? row.events.length : undefined);
      this.#waiting.push({ row, resolve: settle, reject });
    });
  }

  async #write(): Promise<void> {
    while (this.#waiting.length > 0) {
      const appends = this.#waiting.splice(0, ROWS_IN_COMMIT);
      try {
        const stored = await this.#insert(appends.map(({ row }) => row));
        for (const { row, resolve } of appends) resolve(stored.includes(row.room));
      } catch (error) {
        for (const { reject } of appends) reject(error);
      }
    }
    this.#isWriting = false;
  }

  /** Gives the rooms whose rows were stored. */
  async #insert(rows: Row[]): Promise<string[]> {
    const [only] = rows;
    // This is nearly every guess, and building a query and reading its rows would double its cost.
    if (only && rows.length === 1) {
      const { room, sequence, at, events } = only;
      const query = CompiledQuery.raw(INSERT_ONE, [room, sequence, at, events]);
      return (await this.#query.executeQuery(query)).numAffectedRows ? [room] : [];
    }
    const inserted = await this.#query
      .insertInto("room_events")
      // Two processes that claim rows in the same order cannot deadlock.
      .values(rows.sort((a, b) => (a.room < b.room ? -1 : 1)))
      .onConflict((on) => on.doNothing())
      .returning("room")
      .execute();
    return inserted.map(({ room }) => room);
  }

  /** Deletes each room whose last event was before a time, with all its names and words. */
  async deleteIdle(before: number): Promise<number> {
    const lastAt = sql<number>`(
      select at from room_events where room = rooms.id order by sequence desc limit 1)`;
    const idle = this.#query.deleteFrom("rooms").where(lastAt, "<", before);
    const count = Number((await idle.executeTakeFirst()).numDeletedRows);
    // A quiet server's write-ahead log would otherwise keep them for weeks.
    if (count > 0 && this.#database.kind === "sqlite") {
      await sql`pragma wal_checkpoint(truncate)`.execute(this.#query);
    }
    return count;
  }

  /** Hears of other processes' appends, and perhaps of this one's. */
  listen(onAppend: (id: string, sequence: number) => void, onGap: () => void): Promise<void> {
    const onNotice = (text: string) => {
      const [id = "", sequence] = text.split(" ");
      onAppend(id, Number(sequence));
    };
    return this.#database.listen(CHANNEL, onNotice, onGap);
  }
}
