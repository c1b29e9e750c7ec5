/** A device's requests to a mailbox. Values are sealed before they leave, and opened as they come. */
import * as v from "valibot";
import { cipherOf } from "./encryption.ts";
import {
  type Cursor,
  MAILBOX_LIMITS,
  MAILBOX_PATH,
  MAILBOX_REFUSALS,
  type MailboxAction,
  type MailboxRefusal,
  type MailboxRequest,
  mailboxNameOf,
  memberIdOf,
  OWNER,
  pageSchema,
  type SealedPage,
} from "./protocol.ts";

export type MailboxFailure =
  | MailboxRefusal
  | "unreachable"
  /** It asks for fewer requests, or has a fault of its own. */
  | "busy"
  /** Something answered, but not as Wordie's server does. */
  | "not-a-server"
  /** The values are more than one request may carry. */
  | "too-large";

export class MailboxError extends Error {
  override readonly name = "MailboxError";
  readonly code: MailboxFailure;

  constructor(code: MailboxFailure) {
    super(code);
    this.code = code;
  }
}

export function failureOf(error: unknown): MailboxFailure | undefined {
  return error instanceof MailboxError ? error.code : undefined;
}

export interface Network {
  fetch?: typeof fetch | undefined;
  /** Ends the request, which then fails as `unreachable`. */
  signal?: AbortSignal | undefined;
}

/** A server has this long to begin its answer, and more for what it must first receive. */
const PATIENCE = { milliseconds: 15_000, bytesPerMillisecond: 25 };

export async function requestMailbox<Action extends MailboxAction>(
  server: string,
  action: Action,
  request: MailboxRequest<Action>,
  { fetch: send = fetch, signal }: Network = {},
): Promise<unknown> {
  const body = JSON.stringify(request);
  const ending = new AbortController();
  const end = () => ending.abort();
  const allow = (bytes: number) =>
    setTimeout(end, PATIENCE.milliseconds + bytes / PATIENCE.bytesPerMillisecond);
  let timer = allow(body.length);
  if (signal?.aborted) end();
  signal?.addEventListener("abort", end);
  const post = () =>
    send(new URL(`.${MAILBOX_PATH}/${action}`, server), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
      signal: ending.signal,
    });
  let [status, text] = [0, ""];
  try {
    // A connection that was kept open may have died unnoticed, and every request is safe to repeat.
    const response = await post().catch(post);
    clearTimeout(timer);
    timer = allow(MAILBOX_LIMITS.batchBytes);
    [status, text] = [response.status, await response.text()];
  } catch {
    throw new MailboxError("unreachable");
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", end);
  }
  const answer = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({})), text);
  if (answer.success && status === 200) return answer.output;
  const code = answer.success ? String(answer.output.error) : "";
  if (Object.hasOwn(MAILBOX_REFUSALS, code)) throw new MailboxError(code as MailboxRefusal);
  if (status === 413) throw new MailboxError("too-large");
  throw new MailboxError(status === 429 || status >= 500 ? "busy" : "not-a-server");
}

/** All that a device needs to use a mailbox. It is secret, but for the server's address. */
export interface Access {
  server: string;
  name: string;
  key: string;
  /** Oldest first. */
  tokens: readonly string[];
}

export interface Entry extends Cursor {
  /** Who posted it, by the server's word: `OWNER`, or a member's id. */
  member: string;
  /** Undefined if it was altered, or cannot be read. */
  value: unknown;
}

export type Page = Omit<SealedPage, "entries"> & { entries: Entry[] };

/** The member that this device posts as. */
function memberOf({ name, tokens }: Access): string {
  return name === mailboxNameOf(tokens.at(-1) ?? "") ? OWNER : memberIdOf(tokens[0] ?? "");
}

/**
 * Reads a page after the cursor. If there is nothing to read, it appends an entry for each value
 * and says `appended`; else take in the page, and offer again what the mailbox still lacks.
 */
export async function exchange(
  access: Access,
  after: Cursor,
  values: readonly unknown[] = [],
  network?: Network,
): Promise<Page> {
  const { server, name, key } = access;
  const [cipher, member] = [cipherOf(key), memberOf(access)];
  const entries = values.flatMap((value) => cipher.seal(member, value) ?? []);
  const { batchBytes, batchEntries } = MAILBOX_LIMITS;
  const bytes = entries.reduce((sum, entry) => sum + entry.length, 0);
  if (entries.length < values.length || entries.length > batchEntries || bytes > batchBytes) {
    throw new MailboxError("too-large");
  }
  const tokens = access.tokens.slice(member === OWNER ? -1 : 0);
  const answer = await requestMailbox(
    server,
    "exchange",
    { name, tokens, after, entries },
    network,
  );
  const page = v.safeParse(pageSchema, answer);
  if (!page.success) throw new MailboxError("not-a-server");
  const opened = page.output.entries.map(({ data, ...entry }) => ({
    ...entry,
    value: cipher.open(entry.member, data),
  }));
  return { ...page.output, entries: opened };
}
