import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import type { Log } from "../log.ts";
import type { Database } from "./database.ts";

const RECONNECT_DELAY = 1000;

/** Shared by any number of processes, which hear of each other's writes by LISTEN and NOTIFY. */
export function openPostgres(connectionString: string, log: Log): Database {
  // Times and counts are 64-bit, and all fit a number.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const config = { connectionString, connectionTimeoutMillis: 10_000, keepAlive: true };
  const lost = (err: Error) => log.warn({ err }, "lost a connection to the database");
  const unreached = (err: Error) => log.warn({ err }, "cannot reach the database");
  const pool = new pg.Pool(config);
  // An error that nothing hears would end the process. Its query fails too, and says so.
  pool.on("error", lost).on("connect", (client) => client.on("error", () => {}));
  const query = new Kysely<Record<never, never>>({ dialect: new PostgresDialect({ pool }) });

  const listeners = new Set<pg.Client>();
  let isClosed = false;

  const listen: Database["listen"] = async (channel, onNotice, onGap) => {
    const client = new pg.Client(config);
    listeners.add(client);
    client.on("error", lost).on("notification", ({ payload = "" }) => onNotice(payload));
    client.once("end", () => {
      listeners.delete(client);
      const again = () => isClosed || listen(channel, onNotice, onGap).then(onGap, unreached);
      setTimeout(again, RECONNECT_DELAY).unref();
    });
    await client.connect();
    await client.query(`listen ${client.escapeIdentifier(channel)}`);
  };

  return {
    kind: "postgres",
    query,
    listen,
    async close() {
      isClosed = true;
      await Promise.all([query.destroy(), ...Array.from(listeners, (client) => client.end())]);
    },
  };
}
