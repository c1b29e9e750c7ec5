import type { Coded } from "@wordie/core";
import { english, groupsText } from "@wordie/messages";
import type { MailboxFailure } from "../mailboxes/index.ts";

export type GroupFailure =
  | MailboxFailure
  /** To one who would join. */
  | "old-invitation"
  | "not-maker"
  /** This device's list of groups cannot be read. */
  | "damaged";

const KEYS = {
  unreachable: "unreachable",
  busy: "busy",
  "not-a-server": "notAServer",
  "too-large": "tooLarge",
  full: "full",
  "group-full": "groupFull",
  "server-full": "serverFull",
  missing: "missing",
  erased: "erased",
  removed: "removed",
  replaced: "replaced",
  denied: "denied",
  "old-invitation": "oldInvitation",
  "not-maker": "notMaker",
  damaged: "damaged",
} as const satisfies Record<GroupFailure, string>;

export const codedGroupFailure = (code: GroupFailure): Coded =>
  groupsText.coded(`failure.${KEYS[code]}`);

/** Something that was asked of a group could not be done. */
export class GroupError extends Error {
  override readonly name = "GroupError";
  readonly code: GroupFailure;
  readonly coded: Coded;

  constructor(code: GroupFailure) {
    super(english.say(codedGroupFailure(code)));
    this.code = code;
    this.coded = codedGroupFailure(code);
  }
}
