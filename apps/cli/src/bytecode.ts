/** What the build and the launcher must agree on, for V8 to accept the bytecode. */
export function bytecodeName(): string {
  return `main-${process.versions.v8}-${process.platform}-${process.arch}.bytecode`;
}

export function wrapped(source: string): string {
  return `(function(require,__filename){${source}\n})`;
}
