// A guess is a set of yes-or-no questions: "is there an R in place 2?" for each place, and "are
// there at least two R's?" for each copy of a letter (the first only, under the Durdle rule). The
// marks and the answers determine each other. A secret says yes to exactly the questions that it
// would ask as a guess, so one list of questions describes a word in both roles.
import { Span, span, zeroed } from "./memory";

const MAX_LENGTH = 11;
const MAX_LETTERS = 64;
export const MAX_QUESTIONS = 2 * MAX_LETTERS * MAX_LENGTH + 1;
/** Fills the slot of a repeated letter under the Durdle rule. */
export const NO_QUESTION = 0;

export let length = 0;
/** The size of the alphabet. */
export let letterCount = 0;
/** Slots per word: one for each place, then one for each letter. */
export let slots = 0;
export let questionCount = 0;
/** Replies are numbered below this. */
export let replyCount = 0;
/** Words are numbered with the candidates first. */
export let candidateCount = 0;
/** A random number per candidate. A set is known by the sum of its members' keys. */
export let wordKeys = changetype<Span<u64>>(0);

let countsCopies = true;
let questions = changetype<Span<u16>>(0);
let repeats = changetype<Span<bool>>(0);
const plainDigits = changetype<Span<i32>>(memory.data(8 * MAX_LENGTH, 16));
const repeatDigits = changetype<Span<i32>>(memory.data(8 * MAX_LENGTH, 16));
const copies = changetype<Span<u8>>(memory.data(MAX_LETTERS, 16));

/** SplitMix64's output for a counter. */
export function randomKey(counter: u64): u64 {
  let key = (counter + 1) * 0x9e3779b97f4a7c15;
  key = (key ^ (key >> 30)) * 0xbf58476d1ce4e5b9;
  key = (key ^ (key >> 27)) * 0x94d049bb133111eb;
  return key ^ (key >> 31);
}

export function setAlphabet(size: i32): void {
  letterCount = size;
}

export function reserveWords(letters: i32, durdle: bool, candidates: i32, words: i32): void {
  length = letters;
  slots = 2 * letters;
  questionCount = 2 * letterCount * letters + 1;
  countsCopies = !durdle;
  candidateCount = candidates;
  questions = span<u16>(words * slots);
  repeats = zeroed<bool>(words);
  wordKeys = span<u64>(candidates);
  for (let word = 0; word < candidates; word++) wordKeys[word] = randomKey(word);
  replyCount = 1;
  for (let place = 0; place < letters; place++) {
    plainDigits[place] = replyCount;
    plainDigits[letters + place] = replyCount;
    replyCount *= 3;
  }
}

export function questionsOf(word: i32): Span<u16> {
  return questions.from(word * slots);
}

/** Defines a word from its letters, which count from "a", and returns a hash of it. */
export function spell(word: i32, letters: Span<u8>): u64 {
  const asked = questionsOf(word);
  const places = length;
  let packed: u64 = 1;
  let repeated = 0;
  for (let at = 0; at < letterCount; at += 16) v128.store(copies.address + at, i8x16.splat(0));
  for (let place = 0; place < places; place++) {
    const letter = <i32>letters[place] - 97;
    const earlier = <i32>copies[letter];
    copies[letter] = <u8>(earlier + 1);
    repeated |= earlier;
    asked[place] = <u16>(1 + letterCount * place + letter);
    const counted = 1 + letterCount * (places + earlier) + letter;
    asked[places + place] = <u16>(countsCopies || earlier === 0 ? counted : NO_QUESTION);
    packed = packed * 0xd1342543de82ef95 + letter;
  }
  repeats[word] = repeated !== 0;
  return packed;
}

/** The question "is this letter there at all?" for the letter of any other question. */
export function presenceQuestion(question: i32): i32 {
  return 1 + letterCount * length + ((question - 1) % letterCount);
}

export function saysYes(word: i32, question: i32): bool {
  const asked = questionsOf(word);
  let yes = false;
  for (let slot = 0; slot < slots; slot++) yes |= <i32>asked[slot] === question;
  return yes;
}

/**
 * A value for each slot of a guess, such that a reply is numbered by the sum of the values of
 * the questions answered yes. A letter with m copies is one digit in base 3^m: 0 if absent, else
 * 1 + (copies found - 1) * 2^m + a bit for each green, which is at most m * 2^m < 3^m.
 * Valid until the next call.
 */
export function digitsOf(guess: i32): Span<i32> {
  if (!repeats[guess]) return plainDigits;
  const asked = questionsOf(guess);
  let unit = 1;
  let done = 0;
  for (let first = 0; first < length; first++) {
    if (done & (1 << first)) continue;
    let same = 0;
    for (let place = first; place < length; place++) {
      same |= i32(<i32>asked[place] - <i32>asked[first] === letterCount * (place - first)) << place;
    }
    done |= same;
    const perCopy = countsCopies ? unit << popcnt(same) : 0;
    let green = unit;
    for (; same; same &= same - 1) {
      const place = ctz(same);
      repeatDigits[length + place] = place === first ? unit : perCopy;
      repeatDigits[place] = green;
      green *= 2;
      unit *= 3;
    }
  }
  return repeatDigits;
}
