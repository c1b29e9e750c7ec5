/**
 * Gathers a file's words, with one string for each word however often it comes. A `Map` would do,
 * but on the eight million words that fit in a file it takes three times the memory.
 */
export class WordTally {
  readonly distinct: string[] = [];
  /** Each word that was added, as its place in `distinct`. */
  #order = new Uint32Array(1024);
  #count = 0;
  /** A hash table with linear probing, at most half full: places in `distinct`, from 1. */
  #slots = new Uint32Array(1024);

  /** How many were added, repeats included. */
  get count(): number {
    return this.#count;
  }

  add(word: string): void {
    if (this.#count === this.#order.length) {
      const order = new Uint32Array(this.#count * 2);
      order.set(this.#order);
      this.#order = order;
    }
    const slot = this.#slotOf(word);
    this.#slots[slot] ||= this.distinct.push(word);
    this.#order[this.#count++] = (this.#slots[slot] ?? 0) - 1;
    if (this.distinct.length * 2 <= this.#slots.length) return;
    this.#slots = new Uint32Array(this.#slots.length * 2);
    this.distinct.forEach((known, at) => {
      this.#slots[this.#slotOf(known)] = at + 1;
    });
  }

  /** Every word in the order of adding, repeats included. */
  words(): string[] {
    const words = new Array<string>(this.#count);
    for (let at = 0; at < this.#count; at++) words[at] = this.distinct[this.#order[at] ?? 0] ?? "";
    return words;
  }

  #slotOf(word: string): number {
    // FNV-1a, with its high bits folded into the low ones that pick the slot.
    let hash = 0x811c9dc5;
    for (let at = 0; at < word.length; at++)
      hash = Math.imul(hash ^ word.charCodeAt(at), 0x1000193);
    const mask = this.#slots.length - 1;
    for (let slot = (hash ^ (hash >>> 16)) & mask; ; slot = (slot + 1) & mask) {
      const place = this.#slots[slot];
      if (!place || this.distinct[place - 1] === word) return slot;
    }
  }
}
