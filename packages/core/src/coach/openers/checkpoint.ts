import * as v from "valibot";
import { hash } from "../../hash.ts";
import type { Position } from "../../solver/types.ts";

/** Raise this when costs or the numbering of words change their meaning. */
const VERSION = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const figures = { wins: count, total: count };
const plan = v.object({
  guess: v.string(),
  ...figures,
  worst: count,
  proven: v.boolean(),
  weighed: v.exactOptional(v.object(figures)),
});
const schema = v.object({
  key: v.string(),
  pass: count,
  entries: v.array(v.object({ word: count, cost: count, plan })),
  settled: v.array(count),
});

/** All that a ranking has proved so far, as JSON. */
export type Checkpoint = v.InferOutput<typeof schema>;

/** Names the question, so that no other is given its checkpoint. Fit for a file's name. */
export function keyOf(position: Position, top: number): string {
  const question = JSON.stringify([VERSION, top, position]);
  return [question, `again ${question}`].map((text) => hash(text).toString(36)).join("-");
}

/** One that is damaged or for another question is of no use, and costs only time. */
export function readCheckpoint(saved: unknown, key: string): Checkpoint | undefined {
  return v.is(schema, saved) && saved.key === key ? saved : undefined;
}
