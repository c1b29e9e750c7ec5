/** From what a host asks for to the plan that the server is sent. */
import {
  type GameName,
  localDay,
  type RawOptions,
  type Setup,
  setUp,
  WordieError,
} from "@wordie/core";
import { PREFERRED_OPTIONS, secretFor } from "@wordie/core/deal";
import { checkPlan, type Denied, ROOM_LIMITS, type RoomPlan } from "@wordie/core/rooms";
import { kindOf, RULE_OPTION_NAMES } from "@wordie/core/rules";
import type { Platform } from "../platform.ts";

export interface HostRequest extends Pick<RoomPlan, "rounds" | "seconds" | "together" | "coach"> {
  game: GameName;
  /** As for a game alone. `words` is the id of a list on this device. */
  options: RawOptions;
  /** What fills in the rest. The store's preferences unless given. */
  preferences?: RawOptions;
}

/** Those that a room refuses are among them, so that it can say why. */
const SENT_OPTIONS = [...RULE_OPTION_NAMES, "no-hints", "word", "seed", "daily", "challenge"];

function only(names: readonly string[], raw: RawOptions): RoomPlan["options"] {
  const given = Object.entries(raw).filter(
    ([name, value]) => names.includes(name) && value != null,
  );
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

/** Leaves room for the rest of the request. */
const LIST_CHARACTERS = ROOM_LIMITS.openBytes - 16 * 1024;

/** The entries that this game can deal; of a long list, as many as fit, drawn at random. */
async function entriesOf(words: string, setup: Setup, { archive, random = Math.random }: Platform) {
  const [all = [], clues] = await Promise.all([archive.loadList(words), archive.loadClues(words)]);
  const { rules, length, anyLength } = setup;
  const { min, max } =
    length && !anyLength ? { min: length, max: length } : kindOf(rules).secretLength;
  const left = [...all];
  const entries: { secret: string; clue?: string }[] = [];
  let size = 0;
  while (left.length > 0 && entries.length < ROOM_LIMITS.entries && size < LIST_CHARACTERS) {
    const at = Math.floor(random() * left.length);
    const secret = left[at] as string;
    left[at] = left.at(-1) as string;
    left.pop();
    const letters = secretFor(secret, rules)?.length ?? 0;
    if (letters < min || letters > max) continue;
    const clue = clues?.get(secret);
    entries.push({ secret, ...(clue && { clue }) });
    size += JSON.stringify(entries.at(-1)).length + 1;
  }
  return entries;
}

/** Checks all that can be checked without a server. */
export async function planFor(
  request: HostRequest,
  platform: Platform,
): Promise<{ ok: true; plan: RoomPlan } | Denied> {
  const { game, options, rounds, seconds, together, coach } = request;
  const { preferences = platform.archive.store.preferences(game) } = request;
  const now = platform.clock();
  const plan: RoomPlan = {
    game,
    options: only(SENT_OPTIONS, options),
    preferences: only(PREFERRED_OPTIONS, { ...preferences, words: undefined }),
    ...{ rounds, seconds, together, coach },
  };
  const checked = checkPlan(plan, now.getTime());
  if (!checked.ok) return checked;
  try {
    const setup = setUp(game, options, localDay(now), preferences, { anyLength: true });
    if (!setup.words) return { ok: true, plan };
    return { ok: true, plan: { ...plan, entries: await entriesOf(setup.words, setup, platform) } };
  } catch (error) {
    if (!(error instanceof WordieError) || !error.coded) throw error;
    return { ok: false, reason: "bad-option", coded: error.coded };
  }
}
