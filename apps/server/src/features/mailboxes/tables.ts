import type { Migrations } from "../../platform/database/database.ts";

/** A mailbox, or the marker that one leaves so that no device fills it again. */
export interface MailboxRow {
  name: string;
  state: "open" | "erased" | "replaced";
  /** Where a group went when it was replaced. */
  successor: string | null;
  /** The key of its entries, which stays when a group moves. */
  contents: string;
  /** How many names a group had before. Null for a person's mailbox. */
  moves: number | null;
  /** The verifier of a group's invitation, while that is good. */
  invitation: string | null;
  /** A list of `Member`, as JSON. */
  members: string;
  bytes: number;
  last_number: number;
  used_at: number;
}

interface EntryRow {
  contents: string;
  number: number;
  tag: string;
  member: string;
  bytes: number;
  data: string;
}

export type Tables = { mailboxes: MailboxRow; mailbox_entries: EntryRow };

export const migrations: Migrations = {
  async "mailboxes-001"({ schema }) {
    await schema
      .createTable("mailboxes")
      .addColumn("name", "text", (column) => column.primaryKey())
      .addColumn("state", "text", (column) => column.notNull())
      .addColumn("successor", "text")
      .addColumn("contents", "text", (column) => column.notNull())
      .addColumn("moves", "integer")
      .addColumn("invitation", "text")
      .addColumn("members", "text", (column) => column.notNull())
      .addColumn("bytes", "bigint", (column) => column.notNull())
      .addColumn("last_number", "integer", (column) => column.notNull())
      .addColumn("used_at", "bigint", (column) => column.notNull())
      .execute();
    await schema
      .createTable("mailbox_entries")
      .addColumn("contents", "text", (column) => column.notNull())
      .addColumn("number", "integer", (column) => column.notNull())
      .addColumn("tag", "text", (column) => column.notNull())
      .addColumn("member", "text", (column) => column.notNull())
      .addColumn("bytes", "integer", (column) => column.notNull())
      .addColumn("data", "text", (column) => column.notNull())
      .addPrimaryKeyConstraint("mailbox_entries_key", ["contents", "number"])
      .execute();
  },
};
