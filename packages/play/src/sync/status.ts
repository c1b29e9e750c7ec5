/** How sync stands, as plain data, and the sentences for it. */
import { type Coded, printable } from "@wordie/core";
import { english, syncText, type Translator } from "@wordie/messages";
import type { MailboxFailure } from "../mailboxes/client.ts";
import type { Histories } from "./joining.ts";
import type { ReadPage } from "./run.ts";
import type { Ending } from "./saved.ts";

export type SyncFailureCode = MailboxFailure | Ending | "storage" | "off";

export interface SyncFailure {
  code: SyncFailureCode;
  /** Why this device's store refused. */
  why?: Coded | undefined;
}

export type SyncStatus =
  /** `ended` says why, unless the player turned it off here, or never on. */
  | { kind: "off"; ended?: Ending | undefined }
  | {
      kind: "on";
      server: string;
      phrase: string;
      isSyncing: boolean;
      /** When it last worked, by this device's clock. */
      syncedAt: string | undefined;
      /** Why the last try did not. */
      failure: SyncFailure | undefined;
      /** Entries that were altered or cannot be read. */
      skipped: number;
      /** Records from a newer release, which wait for an update. */
      later: number;
    };

/** What `join` would do. Nothing has been changed yet. */
export interface Joining extends Histories {
  server: string;
  phrase: string;
  /** This device is paired under another phrase, which it would leave. */
  leavesAnother: boolean;
  /** The mailbox as it was read, so that joining does not fetch it again. */
  pages: readonly ReadPage[];
}

function codedFailure({ code, why }: SyncFailure, server = ""): Coded {
  const name = code.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  return syncText.coded("failure", { code: name, server: printable(server), why: why ?? "" });
}

/** What a controller's methods reject with. `describeError` words it. */
export class SyncError extends Error {
  override readonly name = "SyncError";
  readonly code: SyncFailureCode | "bad-phrase";
  readonly coded: Coded;

  constructor(code: SyncError["code"], coded: Coded) {
    super(english.say(coded));
    this.code = code;
    this.coded = coded;
  }
}

export function errorFor(failure: SyncFailure, server?: string): SyncError {
  return new SyncError(failure.code, codedFailure(failure, server));
}

function ago(t: Translator, instant: string, now: Date): string {
  const minutes = Math.max(0, Math.floor((now.getTime() - Date.parse(instant)) / 60_000));
  const [hours, days] = [Math.floor(minutes / 60), Math.floor(minutes / 1440)];
  const [unit, count] =
    days > 1 ? ["days", days] : hours > 0 ? ["hours", hours] : ["minutes", minutes];
  return syncText(t).status.synced({ unit, count });
}

/** The one quiet line: when sync last worked, or why not. */
export function describeStatus(t: Translator, status: SyncStatus, now: Date): string {
  const text = syncText(t).status;
  if (status.kind === "off") {
    return status.ended ? t.say(codedFailure({ code: status.ended })) : text.off();
  }
  const { syncedAt, failure, server, skipped, later, isSyncing } = status;
  const sentences = [
    syncedAt ? ago(t, syncedAt, now) : isSyncing ? text.syncing() : text.never(),
    failure && t.say(codedFailure(failure, server)).trim(),
    skipped > 0 && text.skipped({ count: skipped }),
    later > 0 && text.later({ count: later }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** What to say before joining. */
export function describeJoining(t: Translator, joining: Joining): string {
  const text = syncText(t);
  const [here, there] = [text.holdings(joining.here), text.holdings(joining.there)];
  const joined = text.joining({ here, there, server: printable(joining.server) });
  return joining.leavesAnother ? `${joined} ${text.leavesAnother()}` : joined;
}
