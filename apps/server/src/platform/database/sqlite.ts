import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import type { Database } from "./database.ts";

const STATEMENTS_KEPT = 500;

function withBuffers(row: unknown): unknown {
  const columns = row as Record<string, unknown>;
  for (const name in columns) {
    const value = columns[name];
    if (value instanceof ArrayBuffer) columns[name] = Buffer.from(value);
  }
  return columns;
}

/** This is the one lock that SQLite does not wait for. */
async function useWriteAheadLog(sqlite: Libsql.Database, tries = 50): Promise<void> {
  try {
    sqlite.exec("pragma journal_mode = wal");
  } catch (error) {
    if (tries === 0 || !`${(error as { code?: string }).code}`.startsWith("SQLITE_BUSY"))
      throw error;
    await pause(100);
    await useWriteAheadLog(sqlite, tries - 1);
  }
}

/** One file, for one process. */
export async function openSqlite(file: string): Promise<Database> {
  mkdirSync(dirname(file), { recursive: true });
  const sqlite = new Libsql(file);
  // A commit outlives the process. Only a power cut can lose the last few, and never the file.
  sqlite.exec(`
    pragma busy_timeout = 10000;
    pragma synchronous = normal;
    pragma foreign_keys = on;
    pragma secure_delete = on;
  `);
  await useWriteAheadLog(sqlite);

  const statements = new Map<string, SqliteStatement>();
  function prepare(sql: string): SqliteStatement {
    // A transaction that began by reading could not wait for a backup tool's lock.
    const statement = sqlite.prepare(sql === "begin" ? "begin immediate" : sql);
    if (statements.size >= STATEMENTS_KEPT) statements.clear();
    const prepared: SqliteStatement = {
      reader: statement.reader,
      all: (values) => statement.all(values).map(withBuffers),
      run: (values) => statement.run(values),
      iterate: (values) => prepared.all(values).values(),
    };
    statements.set(sql, prepared);
    return prepared;
  }

  const dialect = new SqliteDialect({
    database: {
      prepare: (sql) => statements.get(sql) ?? prepare(sql),
      close() {
        // Leaves everything in the one file, ready to be copied.
        sqlite.exec("pragma wal_checkpoint(truncate)");
        sqlite.close();
      },
    },
  });
  const query = new Kysely<Record<never, never>>({ dialect });
  return {
    kind: "sqlite",
    query,
    listen: async () => {},
    close: () => query.destroy(),
  };
}
