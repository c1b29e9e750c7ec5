// The kernel's entry points, which src/solver/kernel.ts describes. One instance holds one
// position. Any call may be cut short by the host, so each begins by dropping what the last left.
import { choose } from "./choose";
import { emptyKeySet } from "./collections";
import { LOSS, tally, UNBOUNDED, worst } from "./cost";
import { addDemands, keepDemands, Mode, meetsDemands, mode, setMode, settle } from "./demands";
import { growMemo } from "./memo";
import { record, release, Span, span, stackTop, zeroed } from "./memory";
import { allMoves, contenders, likelyMoves, Moves } from "./moves";
import { coverOf, narrow } from "./narrow";
import { emptyPool, Pool } from "./pool";
import { tableFits } from "./replies";
import { lookedAt, play, setWidth, solve } from "./search";
import { Secrets } from "./secrets";
import { sketch } from "./sketch";
import { NO_COLUMN, positionKey, reserveSplits, Split, splitBy } from "./split";
import { weightOf } from "./weights";
import {
  length,
  questionCount,
  questionsOf,
  randomKey,
  reserveWords,
  slots,
  spell,
  wordKeys,
} from "./words";

export { workDone } from "./effort";
export { reserveWeights } from "./weights";
export { setAlphabet } from "./words";

let letters = changetype<Span<u8>>(0);
let wordCount = 0;
let root = changetype<Secrets>(0);
/** A later position, named by the host. */
let branch = changetype<Secrets>(0);
let pool = changetype<Pool>(0);
let columnOf = changetype<Span<i32>>(0);
/** By word, a proved lower bound on its cost as the next guess. */
let floorOf = changetype<Span<i64>>(0);
let mostGroups = 0;
/** Where the stack stands between calls, without and with the current split. */
let base: usize = 0;
let splitEnd: usize = 0;
let current = changetype<Split>(0);
let ranked = changetype<Moves>(0);

function unwind(mark: usize): void {
  release(mark);
  keepDemands(0);
}

function lettersOf(word: i32): Span<u8> {
  return letters.from(word * (length + 1));
}

function limitOf(limit: f64): i64 {
  return <i64>min(limit, <f64>UNBOUNDED);
}

export function lossCost(): f64 {
  return <f64>LOSS;
}

export function lastWorst(): i32 {
  return worst;
}

export function lastTally(): f64 {
  return <f64>tally;
}

export function reserve(size: i32, durdle: bool, candidates: i32, words: i32): usize {
  wordCount = words;
  growMemo();
  reserveWords(size, durdle, candidates, words + 1);
  reserveSplits();
  letters = span<u8>((words + 1) * (size + 1));
  root = record<Secrets>();
  root.size = candidates;
  root.words = span<i32>(candidates);
  for (let word = 0; word < candidates; word++) root.words[word] = word;
  branch = record<Secrets>();
  branch.words = span<i32>(candidates);
  return letters.address;
}

function settleCommonQuestions(): void {
  const yes = zeroed<i32>(questionCount);
  for (let column = 0; column < pool.count; column++) {
    const asked = questionsOf(pool.words[column]);
    for (let slot = 0; slot < slots; slot++) yes[asked[slot]]++;
  }
  for (let question = 0; question < questionCount; question++) {
    if (yes[question] === 0 || yes[question] === pool.count) settle(question);
  }
}

export function respell(): void {
  spell(wordCount, lettersOf(wordCount));
}

export function begin(guessMode: Mode, turns: i32): void {
  setMode(guessMode);
  root.turns = turns;
  root.weight = 0;
  for (let word = 0; word < root.size; word++) root.weight += weightOf[word];
  mostGroups = root.size;
  spell(0, letters);
}

export function addRow(): void {
  // Every candidate gave the row's marks, so any of them can stand for the secret.
  addDemands(wordCount, 0);
}

export function admitWords(): bool {
  floorOf = zeroed<i64>(wordCount);
  columnOf = span<i32>(wordCount);
  memory.fill(columnOf.address, <u8>NO_COLUMN, 4 * wordCount);
  pool = emptyPool(wordCount);
  base = stackTop();
  const seen = emptyKeySet(wordCount);
  for (let word = 0; word < wordCount; word++) {
    const spelling = spell(word, lettersOf(word));
    if (!meetsDemands(word) || !seen.add(randomKey(spelling))) floorOf[word] = UNBOUNDED;
    else if (mode === Mode.Free) pool.words[pool.count++] = word;
    else pool.add(word);
  }
  pool.core = pool.count;
  pool.demandsMet = 0;
  keepDemands(0);
  if (mode !== Mode.Free) settleCommonQuestions();
  return pool.count >= root.size && pool.words[root.size - 1] === root.size - 1;
}

export function isLegal(word: i32): bool {
  return word >= 0 && floorOf[word] !== UNBOUNDED;
}

export function prepare(exact: bool): void {
  unwind(base);
  if (pool.secretCount || !(exact || tableFits(root.size, pool.count))) return;
  pool = narrow(pool, root);
  for (let column = 0; column < pool.count; column++) columnOf[pool.words[column]] = column;
  base = stackTop();
}

export function rank(width: i32, limit: f64): i32 {
  unwind(base);
  const under = limitOf(limit);
  if (width) {
    ranked = likelyMoves(root, pool, lookedAt(width), pool.count, under);
    return min(width, ranked.count);
  }
  ranked = allMoves(root, pool, contenders(root, pool, under), under);
  mostGroups = min(mostGroups, ranked.mostGroups);
  return ranked.count;
}

export function rankedAt(index: i32): i32 {
  return ranked.words[ranked.at(index)];
}

export function attempt(word: i32, width: i32, limit: f64): f64 {
  const under = limitOf(limit);
  if (floorOf[word] >= under) return <f64>floorOf[word];
  unwind(base);
  setWidth(width);
  const cost = play(root, pool, word, columnOf[word], mostGroups, under);
  if (width === 0) floorOf[word] = cost;
  return <f64>cost;
}

/** One scan shows that most of the guesses that cannot win cost at least `limit`. */
function ruleOutUnder(limit: i64): void {
  unwind(base);
  const left = contenders(root, pool, limit);
  for (let column = 0, next = 0; column < pool.count; column++) {
    const word = pool.words[column];
    if (next < left.count && left.items[next] === column) next++;
    else if (word >= root.size) floorOf[word] = max(floorOf[word], limit);
  }
}

export function firstTie(before: i32, cost: f64): i32 {
  if (before > root.size) ruleOutUnder(<i64>cost + 1);
  for (let word = 0; word < before; word++) {
    if (mode === Mode.Free && columnOf[word] === NO_COLUMN && <f64>floorOf[word] <= cost) {
      // A guess costs at least as much as one that covers it.
      if (attempt(pool.words[coverOf(pool, word)], 0, cost + 1) > cost) continue;
    }
    if (attempt(word, 0, cost + 1) <= cost) return word;
  }
  return -1;
}

export function split(word: i32): i32 {
  unwind(base);
  current = splitBy(root, pool, word, NO_COLUMN);
  splitEnd = stackTop();
  return current.openCount;
}

export function settledCost(): f64 {
  return <f64>current.settledCost;
}

export function settledTally(): f64 {
  return <f64>current.settledTally;
}

export function settledWorst(): i32 {
  return current.worst;
}

export function sketchGroup(group: i32): f64 {
  unwind(splitEnd);
  return <f64>sketch(current.secretsAt(group), pool);
}

export function solveGroup(group: i32, width: i32, limit: f64): f64 {
  unwind(splitEnd);
  setWidth(width);
  return <f64>solve(current.secretsAt(group), pool, limitOf(limit));
}

export function beginBranch(size: i32, turns: i32): usize {
  unwind(base);
  branch.size = size;
  branch.turns = min(turns, size);
  return branch.words.address;
}

export function addBranchRow(guess: i32): void {
  addDemands(guess, branch.words[0]);
}

function namedBranch(): Secrets {
  let words: u64 = 0;
  branch.weight = 0;
  for (let i = 0; i < branch.size; i++) {
    words += wordKeys[branch.words[i]];
    branch.weight += weightOf[branch.words[i]];
  }
  branch.key = positionKey(words, branch.turns);
  return branch;
}

export function solveBranch(width: i32, limit: f64): f64 {
  if (width < 0) return <f64>sketch(namedBranch(), pool);
  setWidth(width);
  return <f64>solve(namedBranch(), pool, limitOf(limit));
}

export function guessForBranch(width: i32): i32 {
  return choose(namedBranch(), pool, width, floorOf, wordCount);
}
