import type { PlayedGame } from "@wordie/core/coach";
import { typedSubject } from "@wordie/play";
import { keepBrought, type ParsedGame } from "@wordie/play/game-reader";
import { CommandError, wrongUsage } from "../../platform/errors.ts";
import { openArchive } from "../../platform/storage/archive.ts";
import { shelfWith } from "../../platform/storage/shelf.ts";
import { t } from "../../platform/translator.ts";
import type { ReviewFlags } from "../../ui/flags.ts";
import { print, printJson } from "../../ui/print.ts";
import { askedOdds } from "../lists/own-lists.ts";
import { bringToReview } from "./read-game.ts";

const clock = () => new Date();

/** What `--save` did. A game that cannot be kept ends the command. */
async function save(parsed: ParsedGame, game: PlayedGame | undefined, { save: day }: ReviewFlags) {
  const platform = { archive: openArchive(), clock };
  const kept = await keepBrought(t, platform, { parsed, game }, day === true ? undefined : day);
  if (kept.kind === "refused") throw wrongUsage(kept.message);
  if (kept.kind === "clash") throw wrongUsage(`${kept.message} ${t.results.terminal.nameDay()}`);
  if (kept.kind === "unsaved") throw new CommandError("unsaved", kept.message);
  return kept;
}

/** A game played elsewhere, kept if that was asked. With no words there is nothing to review. */
export async function chooseBrought(guesses: string[], flags: ReviewFlags) {
  if (flags.id !== undefined) throw wrongUsage(t.terminalErrors.review.both());
  const { parsed, fields, json } = await bringToReview(guesses, flags);
  if (!fields) {
    const { kind, message } = await save(parsed, undefined, flags);
    if (flags.json) printJson({ saved: kind });
    else print(message, t.gameReader.terminal.addWords());
    return undefined;
  }
  const options = { ...flags, ...fields, odds: askedOdds(flags) };
  const subject = typedSubject(options, { shelf: shelfWith(), clock });
  const kept = flags.save === undefined ? undefined : await save(parsed, subject.game, flags);
  const lines = kept ? ["", kept.message] : [];
  return { ...subject, parsed: { json: { ...json, saved: kept?.kind }, lines } };
}
