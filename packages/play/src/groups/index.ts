export { GroupError } from "./errors.ts";
export {
  describeOutcome,
  type Group,
  type GroupMember,
  type GroupPuzzle,
  type MemberGame,
  oneNamed,
  problemsOf,
} from "./group.ts";
export { Groups, type GroupsPlatform } from "./groups.ts";
export { type Invitation, invitationLink, readInvitation } from "./invitation.ts";
export type { GroupStore } from "./joined.ts";
