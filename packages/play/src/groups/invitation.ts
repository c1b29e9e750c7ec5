/** A link to a group's page. All that matters stands after its `#`, which no server is sent. */
import { base64urlnopad, utf8 } from "@scure/base";
import { groupsText, inputError } from "@wordie/messages";
import * as v from "valibot";
import { groupIdOf, invitedMembership } from "../mailboxes/index.ts";
import { serverOfLink } from "../server/index.ts";
import { nameSchema } from "./contents.ts";

export interface Invitation {
  code: string;
  groupId: string;
  /** Unless only the end of the link was given. */
  server: string | undefined;
  /** The group's name and its maker's, so that a guest is told before joining. */
  names: [group: string, from: string] | undefined;
}

/** What follows the `#`. */
export function writeInvitation(code: string, group: string, from: string): string {
  return `${code}.${base64urlnopad.encode(utf8.decode(`${group}\n${from}`))}`;
}

export const invitationLink = (site: string, invitation: string) => `${site}group/#${invitation}`;

function namesIn(text: string): Invitation["names"] {
  try {
    const names = utf8.encode(base64urlnopad.decode(text)).split("\n");
    return v.parse(v.tuple([nameSchema, nameSchema]), names);
  } catch {
    // A link that a chat cut short still joins, so long as its code is whole.
    return undefined;
  }
}

/** A link, or what follows its `#`. Throws if it is neither. */
export function readInvitation(text: string): Invitation {
  const link = /https?:\/\/\S+/i.exec(text)?.[0];
  const typed = link ?? text.trim();
  const [code = "", names = ""] = typed.slice(typed.indexOf("#") + 1).split(".");
  const membership = invitedMembership("", code);
  if (!membership) throw inputError("bad-option", groupsText.coded("badInvitation"));
  const server = link && serverOfLink(link, "group");
  return { code, groupId: groupIdOf(membership), server, names: namesIn(names) };
}
