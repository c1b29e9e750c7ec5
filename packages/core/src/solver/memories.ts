/**
 * A runtime is slow to collect WebAssembly memories, and a review alone needs a dozen. So those of
 * solvers that are known to be finished with are used again.
 */

export interface Memory {
  buffer: ArrayBuffer;
}

declare const WebAssembly: { Memory: new (pages: { initial: number }) => Memory };

/** In pages of 64 KB: room for the kernel's fixed tables. */
const FIRST_PAGES = 4;
const MOST_SPARES = 2;
const MOST_SPARE_BYTES = 8 << 20;

const spares: Memory[] = [];
let lent: Memory[] | undefined;

export function zeroedMemory(): Memory {
  const spare = lent && spares.pop();
  if (spare) new Uint8Array(spare.buffer).fill(0);
  const memory = spare ?? new WebAssembly.Memory({ initial: FIRST_PAGES });
  lent?.push(memory);
  return memory;
}

/** Runs a job whose solvers are never used once it ends. */
export function withBriefSolvers<Result>(job: () => Result): Result {
  const [outer, own]: [typeof lent, Memory[]] = [lent, []];
  lent = own;
  try {
    return job();
  } finally {
    lent = outer;
    const small = own.filter(({ buffer }) => buffer.byteLength <= MOST_SPARE_BYTES);
    spares.push(...small.slice(0, MOST_SPARES - spares.length));
  }
}
