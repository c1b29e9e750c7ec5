import { addDays, type Day } from "../../days.ts";
import { groupsOf } from "../../group-by.ts";
import { hash } from "../../hash.ts";
import { type Extra, writeExtra } from "../../records/extra.ts";
import { byText } from "../../records/summary.ts";
import { positionKey } from "./position.ts";

export type Try = Extract<Extra, { kind: "drill" }>;

/** A try is named by all that it says, so it never changes, and devices merge by pooling. */
export function tryOf(content: Omit<Try, "version" | "id" | "kind">): Try {
  const blank: Try = { version: 2, id: "drill-0", kind: "drill", ...content };
  return { ...blank, id: `drill-${hash(writeExtra(blank)).toString(36)}` };
}

/** The days until a drill returns: after a miss, one pass, and two in a row. A third ends it. */
const INTERVALS = [1, 3, 7];

/** Where a position stands after its tries. */
export interface DrillSchedule {
  /** The tries that counted, oldest first. */
  tries: [Try, ...Try[]];
  /** Null once it is learnt. */
  due: Day | null;
}

function drillScheduleOf([first, ...later]: DrillSchedule["tries"]): DrillSchedule {
  const tries: DrillSchedule["tries"] = [first];
  // A generated drill that was passed at sight had nothing to teach.
  let passes = first.passed ? (first.from ? 1 : INTERVALS.length) : 0;
  const dueAfter = ({ day }: Try) => {
    const days = INTERVALS[passes];
    return days === undefined ? null : addDays(day, days);
  };
  let due = dueAfter(first);
  for (const next of later) {
    // The coach's answer is fresh in mind on the same day, and an early pass shows little more.
    if (next.day === tries.at(-1)?.day || (next.passed && (due === null || next.day < due)))
      continue;
    tries.push(next);
    passes = next.passed ? passes + 1 : 0;
    due = dueAfter(next);
  }
  return { tries, due };
}

const byTime = (a: Try, b: Try) =>
  byText(a.day, b.day) || byText(a.playedAt, b.playedAt) || byText(a.id, b.id);

/** Every position that was tried, by its name. Neither order nor repetition changes it. */
export function scheduleOf(tries: readonly Try[]): Map<string, DrillSchedule> {
  const groups = groupsOf(tries.toSorted(byTime), positionKey);
  return new Map(Array.from(groups, ([name, own]) => [name, drillScheduleOf(own)]));
}
