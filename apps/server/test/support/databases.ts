import { describe, onTestFinished } from "vitest";
import { freshPostgres, NO_POSTGRES, POSTGRES } from "./postgres.ts";

/** Call it in a test, for the variables of a server with an empty database. */
export type FreshDatabase = () => Promise<Record<string, string>>;

/** Tests that need PostgreSQL. Without it they are skipped, which fails `.ci/run`. */
export function describePostgres(title: string, tests: (fresh: FreshDatabase) => void): void {
  if (!POSTGRES) process.stderr.write(`${NO_POSTGRES}\n`);
  describe.skipIf(!POSTGRES)(`${title}, on PostgreSQL`, () =>
    tests(async () => {
      const { url, drop } = await freshPostgres();
      onTestFinished(async () => void (await drop()));
      return { DATABASE_URL: url };
    }),
  );
}

/** The same tests on each database. */
export function describeEachDatabase(title: string, tests: (fresh: FreshDatabase) => void): void {
  describe(`${title}, on SQLite`, () => tests(async () => ({})));
  describePostgres(title, tests);
}
