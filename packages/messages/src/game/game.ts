import {
  dailyNumber,
  type Game,
  type GameName,
  type Mark,
  type Rules,
  type View,
  viewOf,
} from "@wordie/core";
import { type KindName, presetOf } from "@wordie/core/rules";
import { optionInstructions, variationsOf } from "../settings.ts";
import type { Translator } from "../translator.ts";
import { hangman } from "./hangman.ts";
import { words } from "./word-game.ts";

/** What each kind of game has its own words for. */
export interface Wording<Own extends View = View> {
  /** Such as `["5 letters", "5 turns"]`. */
  size(rules: Own["rules"]): string[];
  goal(rules: Own["rules"]): string;
  instructions(rules: Own["rules"]): string[];
  /** "3 turns left", or which guess comes next where there is no limit. */
  turns(view: Own): string;
  /** The reply to the last guess, where the board does not show it all. */
  reply(view: Own): string[];
  /** The reply for a player who cannot see the board. */
  spokenReply(view: Own): string[];
  knowledge(view: Own): string[];
  end(view: Own): string;
  share(view: Own, squares: Record<Mark, string>): Shared;
}

/** A result without spoilers: a score over squares, and the same in words. */
interface Shared {
  score: string;
  grid: string[];
  result: string;
  words: string[];
}

function wordingOf(t: Translator, { game }: Rules): Wording {
  const wordings: Record<KindName, Wording> = { words: words(t), hangman: hangman(t) };
  return wordings[presetOf(game).kind];
}

export function nameOfGame(t: Translator, game: GameName): string {
  return t.presets[game].title();
}

/** "Wordie", "Durdle #68", "Hangman challenge". */
export function titleOf(t: Translator, { rules, source }: Pick<Game, "rules" | "source">): string {
  const title = nameOfGame(t, rules.game);
  if (source.kind === "daily")
    return t.games.dailyTitle({ title, number: dailyNumber(source.day) });
  return source.kind === "challenge" ? t.games.challengeTitle({ title }) : title;
}

/** Such as `["5 letters", "5 turns", "hard mode"]`. */
export function describeRules(t: Translator, rules: Rules): string[] {
  return [...wordingOf(t, rules).size(rules), ...variationsOf(t, rules)];
}

/** The goal in one sentence, for the first screen. */
export function goalOf(t: Translator, rules: Rules): string {
  return wordingOf(t, rules).goal(rules);
}

/** The rules in short paragraphs. Each app adds the goal, the marks and its own keys. */
export function instructionsFor(t: Translator, rules: Rules): string[] {
  return [...wordingOf(t, rules).instructions(rules), ...optionInstructions(t, rules)];
}

/** "3 turns left", or which guess comes next where there is no limit. */
export function describeTurns(t: Translator, view: View): string {
  return wordingOf(t, view.rules).turns(view);
}

/** The reply to the last guess, where the board does not show it all. */
export function describeReply(t: Translator, view: View): string[] {
  return wordingOf(t, view.rules).reply(view);
}

/** How a finished game ended. */
export function describeEnd(t: Translator, view: View): string {
  return wordingOf(t, view.rules).end(view);
}

function spoken(lines: readonly string[]): string {
  return lines.map((line) => (/[.!]$/.test(line) ? line : `${line}.`)).join(" ");
}

/** What a screen reader says after a guess. */
export function speakGuess(t: Translator, view: View): string {
  const next = view.status === "playing" ? describeTurns(t, view) : describeEnd(t, view);
  return spoken([...wordingOf(t, view.rules).spokenReply(view), next]);
}

/** All that is known, for a player who cannot glance back at the board. */
export function speakKnowledge(t: Translator, view: View): string {
  return spoken(wordingOf(t, view.rules).knowledge(view));
}

const SQUARES = { G: "🟩", Y: "🟨", B: "⬛" };
const HIGH_CONTRAST = { G: "🟧", Y: "🟦", B: "⬛" };

export const squaresFor = (highContrast: boolean) => (highContrast ? HIGH_CONTRAST : SQUARES);

/** A result without spoilers: as squares, and in words for screen readers. */
export function shareOf(
  t: Translator,
  game: Game,
  highContrast = false,
): { grid: string; words: string } {
  const view = viewOf(game);
  const shared = wordingOf(t, view.rules).share(view, squaresFor(highContrast));
  const hints = view.hintsUsed > 0 ? [t.games.hintsUsed({ count: view.hintsUsed })] : [];
  const notes = [...variationsOf(t, game.rules), ...hints];
  const tail = notes.length > 0 ? ` (${notes.join(", ")})` : "";
  const text = (...lines: string[]) => lines.join("\n").trimEnd();
  return {
    grid: text(`${titleOf(t, game)} ${shared.score}${tail}`, "", ...shared.grid),
    words: text(`${titleOf(t, game)}: ${shared.result}${tail}.`, ...shared.words),
  };
}

/** Such as "won in 3 of 5 turns". */
export function outcomeOf(t: Translator, view: View): string {
  return wordingOf(t, view.rules).share(view, SQUARES).result;
}

/** Such as "3/5". */
export function scoreOf(t: Translator, view: View): string {
  return wordingOf(t, view.rules).share(view, SQUARES).score;
}
