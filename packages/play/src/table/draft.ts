/** Holds a place in the row for a letter not yet thought of. */
export const BLANK = "_";

/** The row after more is typed. A pasted word starts it afresh, as any letter does after a refusal. */
export function typedInto(
  draft: string,
  letters: string,
  length: number,
  refused: boolean,
): string {
  const afresh = letters.length >= length || (refused && draft.length === length);
  return ((afresh ? "" : draft) + letters).slice(0, length);
}
