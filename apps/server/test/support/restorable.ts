import { join } from "node:path";
import { type Kysely, sql } from "kysely";
import { onTestFinished } from "vitest";
import { openPostgres } from "../../src/platform/database/postgres.ts";
import { openSqlite } from "../../src/platform/database/sqlite.ts";
import { createLog } from "../../src/platform/log.ts";
import { serverForTest } from "./in-process.ts";

type Row = Record<string, unknown>;
const TABLES = ["mailboxes", "mailbox_entries"];

/** What an operator can do to a server's mailboxes, over a connection of their own. */
export async function operatorOf(home: string, { DATABASE_URL }: Record<string, string>) {
  const database = DATABASE_URL
    ? openPostgres(DATABASE_URL, createLog("silent", process.stderr))
    : await openSqlite(join(home, "server.sqlite"));
  onTestFinished(() => database.close());
  const db = database.query as unknown as Kysely<Record<string, Row>>;
  const rows = (table: string) => db.selectFrom(table).selectAll().execute();
  const replaceWith = (backup: Row[][]) =>
    db.transaction().execute(async (transaction) => {
      for (const [i, table] of TABLES.entries()) {
        await transaction.deleteFrom(table).execute();
        if (backup[i]?.length) await transaction.insertInto(table).values(backup[i]).execute();
      }
    });
  return {
    rows,
    run: (statement: string) => sql.raw(statement).execute(db),
    wipe: () => replaceWith([]),
    /** Gives a way to restore it. */
    async backUp() {
      const backup = await Promise.all(TABLES.map(rows));
      return () => replaceWith(backup);
    },
  };
}

/** A server in this process, whose mailboxes a test can wipe, back up and look into. */
export async function restorableServer(env: Record<string, string> = {}) {
  const server = await serverForTest(env);
  return { ...server, ...(await operatorOf(server.home, env)) };
}
