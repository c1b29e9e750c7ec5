/** Mailboxes, for sync and for groups. The server keeps their entries, and can read none of them. */
import {
  MAILBOX_LIMITS,
  MAILBOX_PATH,
  MAILBOX_REQUESTS,
  type MailboxAction,
} from "@wordie/play/mailboxes";
import * as v from "valibot";
import { HttpRefusal, withinLimit } from "../../platform/http.ts";
import { clientAddress, RateLimit } from "../../platform/limits.ts";
import type { Feature } from "../../platform/platform.ts";
import { MailboxStore } from "./store.ts";
import { migrations, type Tables } from "./tables.ts";

const HOUR = 3_600_000;
/** Room for a request's tokens and members. */
const REQUEST_BYTES = 2 ** 17;
/** From one address, which may be a whole school's on the day that the server was wiped. */
const NEW_NAMES = { uses: 2000, seconds: 3600 };
const NEW_BYTES = { uses: 2 ** 30, seconds: 3600 };

export const mailboxes: Feature = {
  migrations,
  start({ settings, database, http, now, every }) {
    const [names, bytes] = [new RateLimit(NEW_NAMES), new RateLimit(NEW_BYTES)];

    function inTransaction<Result>(job: (store: MailboxStore) => Promise<Result>) {
      return database.query
        .withTables<Tables>()
        .transaction()
        .execute((db) => job(new MailboxStore(db, database.kind, settings.mailboxes, now())));
    }

    for (const action of Object.keys(MAILBOX_REQUESTS) as MailboxAction[]) {
      const bodyLimit = REQUEST_BYTES + (action === "exchange" ? MAILBOX_LIMITS.batchBytes : 0);
      http.post(`${MAILBOX_PATH}/${action}`, { bodyLimit }, async ({ body, raw }) => {
        const request = v.safeParse(MAILBOX_REQUESTS[action], body, { abortEarly: true });
        if (!request.success) throw new HttpRefusal(400, "malformed");
        const address = clientAddress(raw, settings);
        return inTransaction(async (store) => {
          const answer = await store[action](request.output as never);
          // A refusal here takes the whole transaction back.
          if (store.added.names > 0) await withinLimit(names, address, store.added.names);
          if (store.added.bytes > 0) await withinLimit(bytes, address, store.added.bytes);
          return answer;
        });
      });
    }
    every(6 * HOUR, () => inTransaction((store) => store.deleteIdle()));
  },
};
