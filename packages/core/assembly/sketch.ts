// The first plan: a complete strategy that plays the likeliest guess at every turn.
import { lookAhead } from "./bounds";
import { achieved, tally, UNBOUNDED, worst } from "./cost";
import { demandCount, keepDemands } from "./demands";
import { costIn, fact, Known, knownIn, remember, worstIn } from "./memo";
import { release, stackTop } from "./memory";
import { likelyMoves } from "./moves";
import { Pool } from "./pool";
import { recallFor } from "./search";
import { Secrets } from "./secrets";
import { NO_COLUMN, splitBy } from "./split";
import { candidateCount } from "./words";

const LOOKED_AT = 48;
/** The estimates to spend on each level of the strategy, shared among its sets by size. */
const ESTIMATES: i64 = 3_000_000;
/** Up to this size, one of the secrets is often a guess that cannot be bettered. */
const OFTEN_PLAIN = 16;

/** What is known of a set, or plain at once. */
export function glance(secrets: Secrets, pool: Pool): u64 {
  let known = recallFor(secrets, secrets.key);
  if (!known && secrets.size <= OFTEN_PLAIN) {
    known = lookAhead(secrets, pool, UNBOUNDED);
    remember(secrets.key, known, secrets.tally);
  }
  return known;
}

export function likeliestGuess(secrets: Secrets, pool: Pool): i32 {
  const mark = stackTop();
  const reach = <i32>((ESTIMATES * secrets.size) / candidateCount);
  const moves = likelyMoves(secrets, pool, LOOKED_AT, reach, UNBOUNDED);
  const guess = moves.words[moves.at(0)];
  release(mark);
  return guess;
}

export function sketch(secrets: Secrets, pool: Pool): i64 {
  const known = glance(secrets, pool);
  if (knownIn(known) === Known.Exact) return achieved(costIn(known), worstIn(known), secrets.tally);

  const mark = stackTop();
  const split = splitBy(secrets, pool, likeliestGuess(secrets, pool), NO_COLUMN);
  const scratch = stackTop();
  const demandsBefore = demandCount;
  let cost = split.settledCost;
  let deepest = split.worst;
  let plain = split.settledTally;
  for (let group = 0; group < split.openCount; group++) {
    cost += sketch(split.secretsAt(group), pool);
    deepest = max(deepest, 1 + worst);
    plain += tally;
    keepDemands(demandsBefore);
    release(scratch);
  }
  release(mark);
  if (cost === costIn(known)) remember(secrets.key, fact(cost, Known.Exact, deepest), plain);
  return achieved(cost, deepest, plain);
}
