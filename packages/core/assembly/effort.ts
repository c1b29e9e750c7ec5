/** The host's chance to stop the search, which it does by throwing through the kernel. */
declare function poll(work: f64): void;

const POLL_EVERY = 200_000;
let work: i64 = 0;
let unpolled = 0;

/**
 * Counts work, in units of very roughly a nanosecond. As this may never return, call it only
 * while the memo holds nothing unproved and the shared scratch tables are clean.
 */
export function spend(units: i32): void {
  unpolled += units;
  if (unpolled >= POLL_EVERY) poll(workDone());
}

export function workDone(): f64 {
  work += unpolled;
  unpolled = 0;
  return <f64>work;
}
