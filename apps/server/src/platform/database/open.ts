import { sql } from "kysely";
import type { Log } from "../log.ts";
import { type Settings, StartError } from "../settings.ts";
import type { Database, Migrations } from "./database.ts";
import { openPostgres } from "./postgres.ts";
import { openSqlite } from "./sqlite.ts";

/** Any number will do, so long as every process takes the same. */
const MIGRATION_LOCK = 7_305_001;

/** All steps or none, and one process at a time. Kysely's Migrator gives neither on SQLite. */
async function migrate({ query, kind }: Database, migrations: Migrations): Promise<void> {
  await query.transaction().execute(async (db) => {
    if (kind === "postgres") await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
    await sql`create table if not exists migrations (name text primary key)`.execute(db);
    const { rows } = await sql<{ name: string }>`select name from migrations`.execute(db);
    const done = rows.map(({ name }) => name);
    if (done.some((name) => !(name in migrations))) {
      throw new StartError(
        "A newer wordie-server has used this database, which was left as it is. Update this server, or restore a backup from before the upgrade.",
      );
    }
    for (const name of Object.keys(migrations).sort()) {
      if (done.includes(name)) continue;
      await migrations[name]?.(db, kind);
      await sql`insert into migrations (name) values (${name})`.execute(db);
    }
  });
}

/** The database, brought up to this release's schema. */
export async function openDatabase(
  { databaseUrl, databaseFile }: Settings,
  migrations: Migrations,
  log: Log,
): Promise<Database> {
  let database: Database | undefined;
  try {
    database = databaseUrl ? openPostgres(databaseUrl, log) : await openSqlite(databaseFile);
    await migrate(database, migrations);
    return database;
  } catch (error) {
    await database?.close().catch(() => {});
    if (error instanceof StartError || !(error instanceof Error)) throw error;
    const cause = error.message || ("code" in error && error.code);
    throw new StartError(
      databaseUrl
        ? `PostgreSQL cannot be used: ${cause}. Check DATABASE_URL, or unset it to use SQLite.`
        : `${databaseFile} cannot be used: ${cause}. Set WORDIE_HOME to a folder that this user can write to, or restore a damaged file from a backup.`,
    );
  }
}
