// Hard and strict mode, in terms of questions. A hard-mode guess must itself say yes to every
// question that the secret said yes to; a strict one must match the secret's noes as well.
// The tests hold this to src/rules/hard-mode.ts, which states the rule for players.
import { Span } from "./memory";
import { MAX_QUESTIONS, NO_QUESTION, questionsOf, randomKey, saysYes, slots } from "./words";

export enum Mode {
  Free = 0,
  Hard = 1,
  Strict = 2,
}

export let mode = Mode.Free;
/** Each is twice a question, plus 1 if the answer must be yes. */
export const demands = changetype<Span<i32>>(memory.data(4 * MAX_QUESTIONS, 16));
export let demandCount = 0;
/** Stands for the demands in memo keys, whatever order they came in. */
export let demandsKey: u64 = 0;
const settled = changetype<Span<bool>>(memory.data(MAX_QUESTIONS, 16));

export function setMode(value: Mode): void {
  mode = value;
  settle(NO_QUESTION);
}

/** Notes a question that all allowed guesses answer alike, so that it never restricts them. */
export function settle(question: i32): void {
  settled[question] = true;
}

export function isSettled(question: i32): bool {
  return settled[question];
}

function keyOf(demand: i32): u64 {
  return randomKey(((<u64>1) << 32) + demand);
}

/** Adds the demands of the row in which this guess meets this secret. */
export function addDemands(guess: i32, secret: i32): void {
  if (mode === Mode.Free) return;
  const asked = questionsOf(guess);
  for (let slot = 0; slot < slots; slot++) {
    const question = <i32>asked[slot];
    if (settled[question]) continue;
    const yes = saysYes(secret, question);
    if (!yes && mode === Mode.Hard) continue;
    const demand = 2 * question + i32(yes);
    settled[question] = true;
    demands[demandCount++] = demand;
    demandsKey += keyOf(demand);
  }
}

export function meetsDemands(guess: i32): bool {
  for (let i = 0; i < demandCount; i++) {
    if (i32(saysYes(guess, demands[i] >> 1)) !== (demands[i] & 1)) return false;
  }
  return true;
}

/** Takes demands back until this many are left. */
export function keepDemands(count: i32): void {
  while (demandCount > count) {
    const demand = demands[--demandCount];
    settled[demand >> 1] = false;
    demandsKey -= keyOf(demand);
  }
}
