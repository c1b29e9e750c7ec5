import { deal, hasUnknownSecret, localDay, setUp, writeChallenge } from "@wordie/core";
import { terminalReportsText as reports } from "@wordie/messages";
import { linkTo } from "../game/afterwards.ts";
import { print, printJson, warn } from "../output/print.ts";
import { shelfWith } from "../storage/shelf.ts";
import { typedGame } from "./arguments.ts";
import type { GlobalFlags, OptionFlags } from "./flags.ts";

interface ChallengeFlags extends GlobalFlags, OptionFlags {
  game?: string;
  clue?: string;
}

export async function runChallenge(words: readonly string[], flags: ChallengeFlags) {
  const { game: name = "wordie", clue } = flags;
  const game = typedGame(name);
  const [now, shelf] = [new Date(), shelfWith()];
  const setup = setUp(game, { ...flags, word: words.join() }, localDay(now));
  const dealt = await deal(setup, { shelf, now });
  const code = writeChallenge({ ...dealt, clue });
  const link = linkTo(code);
  if (await hasUnknownSecret(dealt, shelf)) {
    warn(reports.challenge.unknown());
  }
  if (flags.json) return printJson({ code, link });
  print(code);
  if (link) warn(link);
  else if (process.stdout.isTTY) warn(reports.challenge.howToPlay({ code }));
}
