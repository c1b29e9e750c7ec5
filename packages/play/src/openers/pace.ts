/** Too few results, or too short a time, would give a wild figure. */
const LEAST = { done: 100, milliseconds: 2000 };

/** Estimates the time left from the rate so far. Searches speed up as they learn, so the first third is forgotten. */
export function paceKeeper(): (now: number, done: number, all: number) => number | undefined {
  const marks: { now: number; done: number }[] = [];
  return (now, done, all) => {
    marks.push({ now, done });
    const from = marks[Math.floor(marks.length / 3)] ?? { now, done };
    const [took, did] = [now - from.now, done - from.done];
    return did < LEAST.done || took < LEAST.milliseconds ? undefined : ((all - done) * took) / did;
  };
}
