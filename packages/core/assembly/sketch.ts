// The first plan: a complete strategy that plays the likeliest guess at every turn.
import { lookAhead } from "./bounds";
import { achieved, UNBOUNDED, worst } from "./cost";
import { demandCount, keepDemands } from "./demands";
import { costIn, fact, Known, knownIn, recall, remember, worstIn } from "./memo";
import { release, stackTop } from "./memory";
import { likelyMoves } from "./moves";
import { Pool } from "./pool";
import { Secrets } from "./secrets";
import { NO_COLUMN, splitBy } from "./split";
import { candidateCount } from "./words";

const LOOKED_AT = 48;
/** The estimates to spend on each level of the strategy, shared among its sets by size. */
const ESTIMATES: i64 = 3_000_000;
/** Up to this size, one of the secrets is often a guess that cannot be bettered. */
const OFTEN_PLAIN = 16;

export function sketch(secrets: Secrets, pool: Pool): i64 {
  let known = recall(secrets.key);
  if (!known && secrets.size <= OFTEN_PLAIN) {
    known = remember(secrets.key, lookAhead(secrets, pool, UNBOUNDED));
  }
  if (knownIn(known) === Known.Exact) return achieved(costIn(known), worstIn(known));

  const mark = stackTop();
  const reach = <i32>((ESTIMATES * secrets.size) / candidateCount);
  const moves = likelyMoves(secrets, pool, LOOKED_AT, reach, UNBOUNDED);
  const guess = moves.words[moves.at(0)];
  release(mark);
  const split = splitBy(secrets, pool, guess, NO_COLUMN);
  const scratch = stackTop();
  const demandsBefore = demandCount;
  let cost = split.settledCost;
  let deepest = split.worst;
  for (let group = 0; group < split.openCount; group++) {
    cost += sketch(split.secretsAt(group), pool);
    deepest = max(deepest, 1 + worst);
    keepDemands(demandsBefore);
    release(scratch);
  }
  release(mark);
  if (cost === costIn(known)) remember(secrets.key, fact(cost, Known.Exact, deepest));
  return achieved(cost, deepest);
}
