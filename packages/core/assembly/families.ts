// Families such as _IGHT, whose words differ in one place, are what runs a game out of turns.
// This guesses at the danger that they pose. It only orders moves, and proves nothing.
import { sort } from "./collections";
import { isSettled, Mode, mode } from "./demands";
import { spend } from "./effort";
import { record, Span, span, zeroed } from "./memory";
import { Secrets } from "./secrets";
import { length, questionsOf, randomKey, saysYes } from "./words";

const MIN_FAMILY = 3;

@unmanaged
export class Families {
  count: i32;
  /** Where each family's members start, and after the last family, end. */
  starts!: Span<i32>;
  /** Indices into the set of secrets. */
  members!: Span<i32>;
}

export function familiesOf(secrets: Secrets): Families {
  const size = secrets.size;
  const families = record<Families>();
  families.starts = span<i32>((size * length) / MIN_FAMILY + 1);
  families.members = span<i32>(size * length);
  families.count = 0;
  const keyed = span<i64>(size);
  const whole = zeroed<u64>(size);
  for (let i = 0; i < size; i++) {
    const asked = questionsOf(secrets.words[i]);
    for (let place = 0; place < length; place++) whole[i] += randomKey(asked[place]);
  }
  let end = 0;
  for (let place = 0; place < length; place++) {
    spend(100 * size);
    for (let i = 0; i < size; i++) {
      keyed[i] = ((whole[i] - randomKey(questionsOf(secrets.words[i])[place])) << 32) | i;
    }
    sort(keyed, size);
    for (let first = 0, last = 0; first < size; first = last) {
      while (last < size && keyed[last] >> 32 === keyed[first] >> 32) last++;
      if (last - first < MIN_FAMILY) continue;
      families.starts[families.count++] = end;
      for (let i = first; i < last; i++) families.members[end++] = <i32>keyed[i];
    }
  }
  families.starts[families.count] = end;
  return families;
}

/** A family is the harder to tell apart, the more of its letters hard mode forces on a guess. */
function hardnessOf(guess: i32, member: i32): i32 {
  if (mode === Mode.Free) return 7;
  const asked = questionsOf(member);
  let unforced = 0;
  for (let place = 0; place < length; place++) {
    const question = <i32>asked[length + place];
    unforced += i32(!isSettled(question) && !saysYes(guess, question));
  }
  // Fitted to play on four to six letters.
  return unforced <= 1 ? 300 : unforced === 2 ? 110 : unforced === 3 ? 50 : 7;
}

/** What to add to a guess's rank, given its replies, for the families that it leaves together. */
export function riskOf(secrets: Secrets, families: Families, guess: i32, replies: Span<i32>): i32 {
  const members = families.members;
  let risk: i64 = 0;
  for (let family = 0; family < families.count; family++) {
    const first = families.starts[family];
    const last = families.starts[family + 1];
    // Boyer and Moore's vote finds the reply that most members share, if there is one.
    let common = 0;
    for (let i = first, lead = 0; i < last; i++) {
      common = select<i32>(common, members[i], lead);
      lead += select<i32>(1, -1, replies[members[i]] === replies[common]);
    }
    let others = -1;
    for (let i = first; i < last; i++) others += i32(replies[members[i]] === replies[common]);
    if (others + 1 >= MIN_FAMILY)
      risk += others * others * hardnessOf(guess, secrets.words[common]);
  }
  spend(4 * families.starts[families.count] + 20 * families.count);
  const probes = min(secrets.turns - 2, 100);
  return <i32>min<i64>((risk * (secrets.weight / secrets.size)) / (probes * probes), 1 << 30);
}
