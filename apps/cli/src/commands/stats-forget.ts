import { forgetElsewhere } from "@wordie/play/results";
import { undoImport } from "@wordie/play/results/importing";
import { CommandError } from "../output/error.ts";
import { print, printJson } from "../output/print.ts";
import { t } from "../platform/translator.ts";
import { openArchive } from "../storage/archive.ts";
import type { GlobalFlags } from "./flags.ts";

export async function runForget(ids: string[], flags: GlobalFlags): Promise<void> {
  const which = ids.includes("elsewhere") ? "all" : ids;
  const { count, totals, unsaved } = await forgetElsewhere(openArchive(), which);
  if (unsaved) throw new CommandError("cannot-save", unsaved);
  if (flags.json) printJson({ forgotten: count, totals });
  else print(t.results.forgot({ count, totals: String(totals) }));
}

export async function runUndo(flags: GlobalFlags): Promise<void> {
  const { done, unsaved, ...counts } = await undoImport(t, openArchive());
  if (unsaved) throw new CommandError("cannot-save", unsaved);
  if (flags.json) printJson(counts);
  else print(done);
}
