import { GAMES, hasUnknownSecret, localDay } from "@wordie/core";
import { terminalReportsText as reports } from "@wordie/messages";
import { makeChallenge } from "@wordie/play";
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
  const game = typedGame(flags.game ?? GAMES[0]);
  const challenge = makeChallenge(game, { ...flags, word: words.join() }, localDay(new Date()));
  const { code } = challenge;
  const link = linkTo(code);
  if (await hasUnknownSecret(challenge, shelfWith())) {
    warn(reports.challenge.unknown());
  }
  if (flags.json) return printJson({ code, link });
  print(code);
  if (link) warn(link);
  else if (process.stdout.isTTY) warn(reports.challenge.howToPlay({ code }));
}
