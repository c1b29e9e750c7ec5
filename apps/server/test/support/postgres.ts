import { randomUUID } from "node:crypto";
import pg from "pg";

/** A PostgreSQL in which tests may make databases. `.ci/with-postgres` starts one. */
export const POSTGRES = process.env.WORDIE_TEST_POSTGRES || undefined;

export const NO_POSTGRES =
  "The tests on PostgreSQL were skipped. To run them: .ci/with-postgres pnpm test";

/** Runs SQL on a connection of its own. */
export async function queryPostgres(url: string | undefined, sql: string): Promise<unknown[]> {
  if (!url) throw new Error(NO_POSTGRES);
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** An empty database. Give its `url` to any number of servers as `DATABASE_URL`. */
export async function freshPostgres(): Promise<{ url: string; drop(): Promise<unknown> }> {
  const name = `wordie_${randomUUID().replaceAll("-", "")}`;
  await queryPostgres(POSTGRES, `create database ${name}`);
  const url = new URL(name, POSTGRES);
  url.search = new URL(POSTGRES ?? "").search;
  return {
    url: url.href,
    drop: () => queryPostgres(POSTGRES, `drop database ${name} with (force)`),
  };
}
