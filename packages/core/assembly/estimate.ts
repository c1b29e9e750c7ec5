// A cheap estimate of a guess: the information in each of its questions, added up as if letters
// were independent. It only orders guesses, except that a worth of 0 is a proof of uselessness.
import { Mode, mode } from "./demands";
import { spend } from "./effort";
import { release, Span, span, stackTop, zeroed } from "./memory";
import { Secrets } from "./secrets";
import { weightOf } from "./weights";
import { length, letterCount, presenceQuestion, questionCount, questionsOf, slots } from "./words";

const PER_BIT: f32 = 48;
const MAX_WORTH = <i32>PER_BIT + 1;

function information(yes: i32, among: i32, size: i32): i32 {
  if (yes === 0 || yes === among) return 0;
  const share = <f32>yes / <f32>among;
  const bits = -share * Mathf.log2(share) - (1 - share) * Mathf.log2(1 - share);
  return 1 + <i32>((PER_BIT * bits * <f32>among) / <f32>size);
}

/**
 * What each question is worth on these secrets, given the answer to the question that always
 * comes with it: "is there an R?" for "an R in place 2?" and for "two R's?". So a question worth
 * 0 adds nothing on any subset either. One that can change which guesses are legal is never 0.
 */
export function questionWorth(secrets: Secrets): Span<i32> {
  const worth = zeroed<i32>(questionCount);
  const mark = stackTop();
  const yes = zeroed<i32>(questionCount);
  for (let i = 0; i < secrets.size; i++) {
    const asked = questionsOf(secrets.words[i]);
    const weight = <i32>weightOf[secrets.words[i]];
    for (let slot = 0; slot < slots; slot++) yes[asked[slot]] += weight;
  }
  for (let question = 1; question < questionCount; question++) {
    if (yes[question]) {
      const presence = presenceQuestion(question);
      const given = question <= letterCount * length ? presence : question - letterCount;
      const among = question === presence ? secrets.weight : yes[given];
      worth[question] = information(yes[question], among, secrets.weight);
    }
    const restricts = mode === Mode.Strict || (mode === Mode.Hard && yes[question] > 0);
    if (restricts) worth[question] = max(1, worth[question]);
  }
  release(mark);
  spend(2000 + secrets.size * slots);
  return worth;
}

/** Puts the words with the highest estimates first, keeping the order of equals. */
export function sortByEstimate(words: Span<i32>, count: i32, worth: Span<i32>): Span<i32> {
  const sorted = span<i32>(count);
  const mark = stackTop();
  const estimates = span<u16>(count);
  const perWord = slots;
  const highest = perWord * MAX_WORTH;
  const starts = zeroed<i32>(highest + 1);
  for (let i = 0; i < count; i++) {
    const asked = questionsOf(words[i]);
    let estimate = 0;
    for (let slot = 0; slot < perWord; slot += 2) {
      estimate += worth[asked[slot]] + worth[asked[slot + 1]];
    }
    estimates[i] = <u16>estimate;
    starts[estimate]++;
  }
  for (let estimate = highest, start = 0; estimate >= 0; estimate--) {
    const equals = starts[estimate];
    starts[estimate] = start;
    start += equals;
  }
  for (let i = 0; i < count; i++) {
    const start = starts[estimates[i]];
    starts[estimates[i]] = start + 1;
    sorted[start] = words[i];
  }
  release(mark);
  spend(count * perWord);
  return sorted;
}
