import type { Game } from "@wordie/core";
import { everyDeal } from "@wordie/core/deal";
import { kindOf } from "@wordie/core/rules";
import { terminalOpenersText } from "@wordie/messages/terminal";
import { blankGame } from "@wordie/play/game";
import { coachScore, scoreGames } from "@wordie/play/openers";
import { wrongUsage } from "../../platform/errors.ts";
import { withThreads } from "../../platform/search-limits.ts";
import type { Session } from "../../platform/session.ts";
import { t } from "../../platform/translator.ts";
import type { GameFlags } from "../../ui/command-line.ts";
import type { Input } from "../../ui/input.ts";
import { printJson } from "../../ui/print.ts";
import { playAsJson } from "./lines/json.ts";

const SOURCES = ["word", "seed", "daily", "challenge", "resume"] as const;

export function checkEvery(flags: GameFlags): void {
  if (!flags.json) throw wrongUsage(terminalOpenersText(t).errors.everyNeedsJson());
  const flag = SOURCES.find((name) => flags[name] !== undefined);
  if (flag) throw wrongUsage(terminalOpenersText(t).errors.everyWith({ flag }));
}

/** Plays every secret of the list that the game in play was dealt from, and sums them up. */
export async function playEvery(session: Session, input: Input, flags: GameFlags): Promise<void> {
  const { controller, shelf } = session;
  const first = blankGame(session.game());
  if (kindOf(first.rules).shape(first.rules).boards > 1)
    throw wrongUsage(terminalOpenersText(t).errors.everyWith({ flag: "boards" }));
  if (first.rules.evil) throw wrongUsage(terminalOpenersText(t).errors.everyWith({ flag: "evil" }));
  const length = "length" in first.rules ? first.rules.length : Number(flags.length) || undefined;
  const games: Game[] = [];
  for (const game of await everyDeal(first, length, shelf)) {
    await controller.openDealt(game);
    await playAsJson(session, input);
    games.push(session.game().finished as Game);
  }
  const coach = await withThreads(1, Infinity, (workers) => coachScore(first, shelf, workers));
  printJson({ event: "summary", games: games.length, ...scoreGames(games), coach });
}
