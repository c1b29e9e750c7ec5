import { isWin, type Row, score } from "../rules/score.ts";
import type { LoadedPosition } from "./load.ts";

/** A position that the loaded one can lead to. */
export interface Branch {
  /** The numbers of the candidates that are left, rising. */
  secrets: number[];
  /** The rows played since the loaded position's own. */
  rows: Row[];
  turnsLeft: number;
}

export function rootOf({ position }: LoadedPosition): Branch {
  const turnsLeft = position.turnsLeft ?? Infinity;
  return { secrets: position.candidates.map((_, number) => number), rows: [], turnsLeft };
}

/** Where a guess can lead other than to a win, the largest branch first. */
export function branchesAfter(
  { words, position }: LoadedPosition,
  from: Branch,
  guess: string,
): Branch[] {
  const branches = new Map<string, Branch>();
  for (const secret of from.secrets) {
    const marks = score(guess, words[secret] as string, position.rule);
    if (isWin(marks) || branches.get(marks)?.secrets.push(secret)) continue;
    const rows = [...from.rows, { guess, marks }];
    branches.set(marks, { secrets: [secret], rows, turnsLeft: from.turnsLeft - 1 });
  }
  return [...branches.values()].sort((a, b) => b.secrets.length - a.secrets.length);
}

/** Otherwise nothing beats trying the words in turn, the likeliest first. */
export function needsSearch({ secrets, turnsLeft }: Branch): boolean {
  return secrets.length > 2 && turnsLeft > 1;
}

/** Names a branch to the kernel, for its next call. */
export function enter(
  loaded: LoadedPosition,
  { secrets, rows, turnsLeft }: Branch,
): LoadedPosition["kernel"] {
  const { kernel, position } = loaded;
  const address = kernel.beginBranch(secrets.length, Math.min(turnsLeft, secrets.length));
  new Int32Array(kernel.memory.buffer, address).set(secrets);
  if (position.mode !== "free") {
    for (const { guess } of rows) kernel.addBranchRow(loaded.numberOf(guess));
  }
  return kernel;
}
