// A quick upper bound on the groups that a guess makes, from how many secrets get each mark.
//
// Read a guess's marks one at a time. A mark that `a` secrets get, other than the commonest mark,
// adds at most one group for each group so far, and at most `a` in all. That holds in any order,
// and is tightest when the letters that split most come first.
import { spend } from "./effort";
import { Span, span, zeroed } from "./memory";
import { Pool } from "./pool";
import { Secrets } from "./secrets";
import { length, letterCount, presenceQuestion, questionCount, questionsOf, slots } from "./words";

/**
 * Lists each column's steps, ending with 0. The first copy of a letter is one step, named by the
 * question of its place. Each question of a later copy is a step too, numbered after all those.
 */
function listSteps(pool: Pool): void {
  const worth = pool.worth;
  for (let column = 0; column < pool.count; column++) {
    const asked = questionsOf(pool.words[column]);
    const steps = pool.steps.from(column * slots);
    let count = 0;
    let repeats = 0;
    for (let place = 0; place < length; place++) {
      const question = <i32>asked[place];
      const presence = presenceQuestion(question);
      if (<i32>asked[length + place] !== presence) {
        repeats |= 1 << place;
        continue;
      }
      let at = count++;
      for (; at > 0 && worth[presenceQuestion(steps[at - 1])] < worth[presence]; at--) {
        steps[at] = steps[at - 1];
      }
      steps[at] = <u16>question;
    }
    for (; repeats; repeats &= repeats - 1) {
      steps[count++] = <u16>(questionCount + asked[ctz(repeats)]);
      steps[count++] = <u16>(questionCount + asked[length + ctz(repeats)]);
    }
    steps[count] = 0;
  }
  pool.stepsListed = true;
  spend(10 * slots * pool.count);
}

/** How many of the secrets say yes to each question. */
export function countYeses(secrets: Secrets): Span<i32> {
  const yes = zeroed<i32>(questionCount);
  for (let i = 0; i < secrets.size; i++) {
    const asked = questionsOf(secrets.words[i]);
    for (let slot = 0; slot < slots; slot++) yes[asked[slot]]++;
  }
  return yes;
}

/** By step, how many secrets get each of its two rarer marks: one count above the other. */
export function rarerMarks(secrets: Secrets, pool: Pool, yes: Span<i32>): Span<u64> {
  if (!pool.stepsListed) listSteps(pool);
  const size = secrets.size;
  const rarer = span<u64>(2 * questionCount);
  rarer[questionCount] = 0;
  for (let question = 1; question < questionCount; question++) {
    const green = yes[question];
    rarer[questionCount + question] = min(green, size - green);
    if (question > length * letterCount) continue;
    const yellow = yes[presenceQuestion(question)] - green;
    const grey = size - green - yellow;
    const least = min(green, min(yellow, grey));
    rarer[question] = ((<u64>least) << 32) | (size - least - max(green, max(yellow, grey)));
  }
  spend(1000 + size * slots);
  return rarer;
}

export function groupCeiling(steps: Span<u16>, rarer: Span<u64>): i32 {
  let groups = 1;
  for (let at = 0; steps[at]; at++) {
    const counts = rarer[steps[at]];
    groups += min(groups, <i32>counts) + min(groups, <i32>(counts >> 32));
  }
  return groups;
}
