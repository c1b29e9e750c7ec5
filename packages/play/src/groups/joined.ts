/** The groups that a person has joined: all that their paired devices must share to be one member. */
import * as v from "valibot";
import {
  groupIdOf,
  isMaker,
  membershipSchema,
  mergeMemberships,
  ownIdOf,
} from "../mailboxes/index.ts";
import { nameSchema, revision } from "./contents.ts";
import { GroupError } from "./errors.ts";

/** In the order that they come, so that of two copies the later wins. */
const STAGES = ["joining", "in", "removed", "erased", "leaving", "left"] as const;

const joinedSchema = v.object({
  membership: membershipSchema,
  stage: v.picklist(STAGES),
  /** The group's name, as its maker gave it or its invitation said. */
  name: v.optional(nameSchema),
  me: v.object({ name: nameSchema, revision }),
});
export type Joined = v.InferOutput<typeof joinedSchema>;

/** Where an app keeps its groups, out of other users' reach. */
export interface GroupStore {
  read(name: string): Promise<string | undefined>;
  /** No other writer gets in between. `change` may be asked again, and gives nothing to delete. */
  update(name: string, change: (text: string | undefined) => string | undefined): Promise<void>;
}

/** The text with the memberships. Each other one is a cache, named by a `keyOf`. */
const MEMBERSHIPS = "memberships";

/** Someone who joins a group again is another member of it. */
export const keyOf = ({ membership }: Joined) => `${groupIdOf(membership)}-${ownIdOf(membership)}`;

export const isJoined = (value: unknown): value is Joined => v.is(joinedSchema, value);

export const isActive = ({ stage }: Joined) => stage === "in" || stage === "leaving";

/** One that was removed or erased is shown as last seen, until it is left. */
export const isShown = ({ stage }: Joined) => ["in", "removed", "erased"].includes(stage);

function valuesIn(text = "[]"): unknown[] {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(v.unknown())), text);
  if (!parsed.success) throw new GroupError("damaged");
  return parsed.output;
}

export async function readJoined(store: GroupStore): Promise<Joined[]> {
  return valuesIn(await store.read(MEMBERSHIPS)).filter(isJoined);
}

/** What only a newer release can read stays as it is. */
export function changeJoined(store: GroupStore, change: (all: Joined[]) => Joined[]) {
  return store.update(MEMBERSHIPS, (text) => {
    const values = valuesIn(text);
    const all = [...change(values.filter(isJoined)), ...values.filter((one) => !isJoined(one))];
    return all.length > 0 ? JSON.stringify(all) : undefined;
  });
}

function merged(a: Joined, b: Joined): Joined {
  const lead = a.me.revision - b.me.revision || (a.me.name > b.me.name ? 1 : -1);
  return {
    membership: mergeMemberships(a.membership, b.membership),
    stage: STAGES.indexOf(a.stage) > STAGES.indexOf(b.stage) ? a.stage : b.stage,
    name: a.name ?? b.name,
    me: lead > 0 ? a.me : b.me,
  };
}

/** The maker's membership is the one to keep; else any will do that every device picks. */
function outranks(a: Joined, b: Joined): boolean {
  if (groupIdOf(a.membership) !== groupIdOf(b.membership) || a.stage !== "in") return false;
  if (b.stage !== "in") return isShown(b);
  return !isMaker(b.membership) && (isMaker(a.membership) || keyOf(a) < keyOf(b));
}

/** In any order. Devices that joined one group before they were paired leave it but for one. */
export function mergeJoined(copies: readonly Joined[]): Joined[] {
  const byKey = new Map<string, Joined>();
  for (const copy of copies) byKey.set(keyOf(copy), merged(byKey.get(keyOf(copy)) ?? copy, copy));
  const all = [...byKey.values()];
  return all.map((one) =>
    all.some((other) => outranks(other, one)) ? { ...one, stage: "leaving" } : one,
  );
}
