import type { Kysely } from "kysely";

/** SQLite or PostgreSQL. A feature writes queries that suit both. */
export interface Database {
  kind: "sqlite" | "postgres";
  /** A feature names its own tables with `withTables`. Integers are numbers, and bytes are Buffers. */
  query: Kysely<Record<never, never>>;
  /** Hears what any process sends by NOTIFY, and nothing on SQLite. `onGap` says that some was missed. */
  listen(channel: string, onNotice: (text: string) => void, onGap: () => void): Promise<void>;
  close(): Promise<void>;
}

/** Steps by name. They run in the order of their names, and one that has shipped never changes. */
export type Migrations = Record<
  string,
  (query: Database["query"], kind: Database["kind"]) => Promise<void>
>;
