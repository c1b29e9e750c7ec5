import { dailyNumber, type Game, type GameName, type Rules, type View, viewOf } from "@wordie/core";
import { type KindName, presetOf } from "@wordie/core/internal";
import { gamesText, presetsText } from "../generated/index.js";
import { hangman } from "./kinds/hangman.ts";
import type { Wording } from "./kinds/wording.ts";
import { words } from "./kinds/words.ts";
import { optionInstructions, variationsOf } from "./options.ts";

const WORDINGS: Record<KindName, Wording> = { words, hangman };

const wordingOf = ({ game }: Rules) => WORDINGS[presetOf(game).kind];

export function nameOfGame(game: GameName): string {
  return presetsText[game].title();
}

/** "Wordie", "Durdle #68", "Hangman challenge". */
export function titleOf({ rules, source }: Pick<Game, "rules" | "source">): string {
  const title = nameOfGame(rules.game);
  if (source.kind === "daily")
    return gamesText.dailyTitle({ title, number: dailyNumber(source.day) });
  return source.kind === "challenge" ? gamesText.challengeTitle({ title }) : title;
}

/** Such as `["5 letters", "5 turns", "hard mode"]`. */
export function describeRules(rules: Rules): string[] {
  return [...wordingOf(rules).size(rules), ...variationsOf(rules)];
}

/** The goal in one sentence, for the first screen. */
export function goalOf(rules: Rules): string {
  return wordingOf(rules).goal(rules);
}

/** The rules in short paragraphs. Each app adds the goal, the marks and its own keys. */
export function instructionsFor(rules: Rules): string[] {
  return [...wordingOf(rules).instructions(rules), ...optionInstructions(rules)];
}

/** "3 turns left", or which guess comes next where there is no limit. */
export function describeTurns(view: View): string {
  return wordingOf(view.rules).turns(view);
}

/** The reply to the last guess, where the board does not show it all. */
export function describeReply(view: View): string[] {
  return wordingOf(view.rules).reply(view);
}

/** How a finished game ended. */
export function describeEnd(view: View): string {
  return wordingOf(view.rules).end(view);
}

function spoken(lines: readonly string[]): string {
  return lines.map((line) => (/[.!]$/.test(line) ? line : `${line}.`)).join(" ");
}

/** What a screen reader says after a guess. */
export function speakGuess(view: View): string {
  const next = view.status === "playing" ? describeTurns(view) : describeEnd(view);
  return spoken([...wordingOf(view.rules).spokenReply(view), next]);
}

/** All that is known, for a player who cannot glance back at the board. */
export function speakKnowledge(view: View): string {
  return spoken(wordingOf(view.rules).knowledge(view));
}

const SQUARES = { G: "🟩", Y: "🟨", B: "⬛" };
const HIGH_CONTRAST = { G: "🟧", Y: "🟦", B: "⬛" };

export const squaresFor = (highContrast: boolean) => (highContrast ? HIGH_CONTRAST : SQUARES);

/** A result without spoilers: as squares, and in words for screen readers. */
export function shareOf(game: Game, highContrast = false): { grid: string; words: string } {
  const view = viewOf(game);
  const shared = wordingOf(view.rules).share(view, squaresFor(highContrast));
  const hints = view.hintsUsed > 0 ? [gamesText.hintsUsed({ count: view.hintsUsed })] : [];
  const notes = [...variationsOf(game.rules), ...hints];
  const tail = notes.length > 0 ? ` (${notes.join(", ")})` : "";
  const text = (...lines: string[]) => lines.join("\n").trimEnd();
  return {
    grid: text(`${titleOf(game)} ${shared.score}${tail}`, "", ...shared.grid),
    words: text(`${titleOf(game)}: ${shared.result}${tail}.`, ...shared.words),
  };
}

/** Such as "3/5". */
export function scoreOf(view: View): string {
  return wordingOf(view.rules).share(view, SQUARES).score;
}
