/** One turn to practise: from a review, or made up for a habit. */
import {
  type Coded,
  type Day,
  hash,
  localDay,
  viewOf,
  type WordRules,
  type WordView,
} from "@wordie/core";
import {
  type DrillPosition,
  GOOD_GRADE,
  gameAt,
  generateDrills,
  type Habit,
  type Lists,
  type PlayedGame,
  playAt,
  positionBefore,
  positionKey,
  type Review,
  type ReviewedTurn,
  scheduleOf,
  showsHabit,
  tryOf,
  wordsAt,
} from "@wordie/core/coach";
import {
  describeTurn,
  inputError,
  type Origin,
  practiceText,
  type Translator,
} from "@wordie/messages";
import { isExact } from "../insights/games.ts";
import { type InsightsPlatform, listsUnder, reviewed } from "../insights/platform.ts";
import type { ReviewInput } from "../review/input.ts";

export interface DrillSetting extends DrillPosition {
  origin: Origin;
  lists: Lists;
  /** The id of the game that it came from, and that game's secret if it is at hand. */
  from?: string | undefined;
  secret?: string | undefined;
}

export interface Judged {
  kind: "judged";
  passed: boolean;
  /** No group of its splits is `held`, since a drill has no secret. */
  turn: ReviewedTurn;
  /** How the guess compares with the advice, and why. */
  why: string;
  /** In how many days the drill returns. Null if it does not. */
  returnsIn: number | null;
  due: Day | null;
  /** Why the try could not be kept, if it could not. */
  unsaved?: Coded | undefined;
}

/** One turn to play. It deals no game, and so changes no statistics. */
export interface Drill {
  origin: Origin;
  from: string | null;
  view: WordView;
  /** How many likely words fit. */
  fits: number;
  /** Those words, for a player who asks, in an order that tells nothing. Null if one is the answer. */
  words: string[] | null;
  /** A refusal costs nothing. It rejects with a `CoachError` if the coach cannot answer. */
  answer(typed: string): Promise<Judged | { kind: "refused"; reason: string; message: string }>;
}

/** With fewer words than this, to name them is to name the guess. */
const FEWEST_NAMED = 3;
const DAY_MS = 86_400_000;

function withoutSecret(turn: ReviewedTurn): ReviewedTurn {
  const { splits } = turn;
  if (!splits) return turn;
  const unheld = (groups: typeof splits.played) =>
    groups.map((group) => ({ ...group, held: false }));
  return {
    ...turn,
    splits: { ...splits, played: unheld(splits.played), advised: unheld(splits.advised) },
  };
}

async function judge(
  t: Translator,
  platform: InsightsPlatform,
  setting: DrillSetting,
  review: Review,
): Promise<Judged> {
  const { rules, rows, from, lists } = setting;
  const turn = withoutSecret(review.turns.at(-1) as ReviewedTurn);
  const passed = turn.grade >= GOOD_GRADE;
  const now = platform.clock();
  const day = localDay(now);
  const source = { ...(from && { from }), ...(lists.odds && { odds: "wordle" as const }) };
  const { guess } = turn;
  const tried = tryOf({ day, playedAt: now.toISOString(), rules, rows, ...source, guess, passed });
  const { unsaved } = await platform.archive.keep([tried]);
  const { extras } = await platform.archive.extras("drill");
  const due = scheduleOf([...extras, tried]).get(positionKey(setting))?.due ?? null;
  const returnsIn = due === null ? null : Math.max(1, (Date.parse(due) - Date.parse(day)) / DAY_MS);
  const why = describeTurn(t, turn, review).judgement;
  return { kind: "judged", passed, turn, why, returnsIn, due, unsaved };
}

/** Nothing if no word fits, as when the list that it came from is gone. */
export function drillOf(
  t: Translator,
  platform: InsightsPlatform,
  setting: DrillSetting,
): Drill | undefined {
  const { origin, lists, from = null } = setting;
  const words = wordsAt(setting, lists, setting.secret);
  const secret = setting.secret ?? words[0];
  if (secret === undefined) return undefined;
  return {
    origin,
    from,
    view: viewOf(gameAt(setting, secret)) as WordView,
    fits: words.length,
    words: words.length < FEWEST_NAMED ? null : words.toSorted(),
    async answer(typed) {
      const played = playAt(setting, secret, typed, lists);
      if (!played.ok) return { kind: "refused", reason: played.reason, message: t.say(played.why) };
      return judge(t, platform, setting, (await reviewed(platform, played.game, lists)) as Review);
    },
  };
}

const guessesIn = ({ moves }: PlayedGame) =>
  moves.flatMap((move) => ("guess" in move ? move.guess : []));

/** "Try that turn again": a drill from a reviewed game. The turn is from 1, as it was typed. */
export async function drillAgain(
  t: Translator,
  platform: InsightsPlatform,
  input: ReviewInput,
  typed: string,
): Promise<Drill> {
  const { game } = input;
  const [{ rules }, guesses, [secret = ""]] = [game, guessesIn(game), game.secrets];
  if (!isExact(rules)) throw inputError("bad-option", practiceText.coded("notExact"));
  const turn = /^\d+$/.test(typed.trim()) ? Number(typed) : 0;
  const played = guesses[turn - 1];
  if (turn < 2 || played === undefined) {
    throw inputError("bad-option", practiceText.coded("noSuchTurn", { last: guesses.length }));
  }
  const position = positionBefore(turn, { rules, letters: { guesses, secret } });
  const from = idOf(game);
  const origin = { kind: "again", played } as const;
  return drillOf(t, platform, {
    ...position,
    origin,
    from,
    secret,
    lists: await input.loadLists(),
  }) as Drill;
}

/** A game that was typed in or linked to has no record, but is the player's own all the same. */
function idOf(game: PlayedGame & { id?: string }): string {
  if (game.id) return game.id;
  return `review-${hash([...game.secrets, ...guessesIn(game)].join()).toString(36)}`;
}

/** Most traps are sprung, so only a very small list of words comes near this. */
const MOST_CHECKS = 12;

/** A new drill in which the coach has confirmed that the habit costs, and proven what is best. */
export async function generate(
  platform: InsightsPlatform,
  { theme, rules, seed }: { theme: Habit; rules: WordRules; seed: string },
  taken: ReadonlySet<string>,
): Promise<DrillSetting | undefined> {
  const lists = await listsUnder(rules, platform);
  let checks = 0;
  for (const trap of generateDrills(theme, rules, lists, seed)) {
    if (taken.has(positionKey(trap))) continue;
    const game = gameAt(trap, trap.secret);
    const baited = { ...game, moves: [...game.moves, { guess: trap.bait }] };
    if (showsHabit(trap, theme, (await reviewed(platform, baited, lists)) as Review)) {
      return { rules, rows: trap.rows, lists, origin: { kind: "theme", theme } };
    }
    if (++checks === MOST_CHECKS) break;
  }
  return undefined;
}
