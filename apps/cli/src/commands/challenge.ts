import { deal, GAMES, hasUnknownSecret, localDay, setUp, writeChallenge } from "@wordie/core";
import { listed, quoted } from "@wordie/core/wording";
import { wrongUsage } from "../failure.ts";
import type { GlobalFlags, OptionFlags } from "../flags.ts";
import { linkTo } from "../game/afterwards.ts";
import { print, printJson, warn } from "../output.ts";
import { shelfWith } from "../shelf.ts";

interface ChallengeFlags extends GlobalFlags, OptionFlags {
  game?: string;
  clue?: string;
}

export async function runChallenge(words: readonly string[], flags: ChallengeFlags) {
  const { game: name = "wordie", clue } = flags;
  const game = GAMES.find((known) => known === name.toLowerCase());
  if (!game) throw wrongUsage(`The game must be ${listed(GAMES, "or")}, not ${quoted(name)}.`);
  const [now, shelf] = [new Date(), shelfWith()];
  const setup = setUp(game, { ...flags, word: words.join() }, localDay(now));
  const dealt = await deal(setup, { shelf, now });
  const code = writeChallenge({ ...dealt, clue });
  const link = linkTo(code);
  if (await hasUnknownSecret(dealt, shelf)) {
    warn("That is not in the dictionary. It can still be played, and the player is told so.");
  }
  if (flags.json) return printJson({ code, link });
  print(code);
  if (link) warn(link);
  else if (process.stdout.isTTY) warn(`Play it with: wordie --challenge ${code}`);
}
