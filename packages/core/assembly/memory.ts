/** A typed view of raw memory, with no length and no bounds check. */
@unmanaged
export class Span<T> {
  @inline
  @operator("[]")
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()));
  }

  @inline
  @operator("[]=")
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()), value);
  }

  @inline
  from(index: i32): Span<T> {
    return changetype<Span<T>>(changetype<usize>(this) + ((<usize>index) << alignof<T>()));
  }

  @inline
  get address(): usize {
    return changetype<usize>(this);
  }
}

// Memory is one stack, which steps over the single region set aside for the memo.
let top: usize = (__heap_base + 63) & ~63;
let asideStart: usize = 0;
let asideEnd: usize = 0;
/** All is zero from here on. A memory that has been used before may be longer. */
let end: usize = 0;

function reach(address: usize): void {
  // Growing is slow in browsers, so each step is generous.
  const pages = <i32>(address >> 16) + 32;
  if (pages > memory.size() && memory.grow(pages - memory.size()) < 0) unreachable();
  end = (<usize>pages) << 16;
}

/** Uninitialised bytes on the stack, aligned for vectors. */
export function take(bytes: usize): usize {
  let start = top;
  if (start < asideEnd && start + bytes > asideStart) start = asideEnd;
  top = (start + bytes + 15) & ~15;
  if (top > end) reach(top);
  return start;
}

export function span<T>(count: i32): Span<T> {
  return changetype<Span<T>>(take((<usize>count) << alignof<T>()));
}

export function zeroed<T>(count: i32): Span<T> {
  const result = span<T>(count);
  memory.fill(result.address, 0, (<usize>count) << alignof<T>());
  return result;
}

export function record<T>(): T {
  return changetype<T>(take(offsetof<T>()));
}

export function stackTop(): usize {
  return top;
}

/** Frees all that was taken since `stackTop` gave this mark. */
export function release(mark: usize): void {
  top = mark;
}

/** Fresh zeroed memory outside the stack. The region set aside before returns to the stack. */
export function setAside(bytes: usize): usize {
  asideStart = max(end, top);
  asideEnd = asideStart + bytes;
  reach(asideEnd);
  return asideStart;
}
