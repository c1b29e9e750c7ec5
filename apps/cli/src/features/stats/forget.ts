import { forgetElsewhere } from "@wordie/play/results";
import { undoImport } from "@wordie/play/results/importing";
import { CommandError } from "../../platform/errors.ts";
import { openArchive } from "../../platform/storage/archive.ts";
import { t } from "../../platform/translator.ts";
import type { GlobalFlags } from "../../ui/flags.ts";
import { print, printJson } from "../../ui/print.ts";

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
