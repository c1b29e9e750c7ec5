import { type Day, localDay } from "../../days.ts";
import {
  dealtAs,
  hasBuiltIn,
  loadAccented,
  loadPool,
  poolOf,
  type Shelf,
  secretFor,
  shelfFor,
} from "../../deal/shelf.ts";
import { coded, refuse } from "../../error.ts";
import { type Game, isChosen } from "../../rules/game.ts";
import type { InLanguage } from "../../rules/languages.ts";
import { choice, isOwnList, readForm } from "../../rules/options.ts";
import { AnswerHistory } from "../odds/answer-history.ts";
import type { Model } from "../odds/model.ts";
import { loadTiers, type Odds, withWordleOdds } from "../odds/wordle.ts";
import type { Puzzle } from "./puzzle.ts";

/** What the coach knows of the language. Plain data, so it can be posted to a worker. */
export interface Lists {
  /** The possible secrets, commonest first. */
  answers: readonly string[];
  /** The allowed guesses, commonest first. Also the secrets to try when no answer fits. */
  guesses: readonly string[];
  /** Past Wordle answers, to be marked as such. */
  past?: readonly string[] | undefined;
  /** The guesses that people know, which advice keeps to. Without it, all of them. */
  familiar?: readonly string[] | undefined;
  /** Offensive words: counted when they fit, and named only when nothing else does. */
  withheld?: readonly string[] | undefined;
  /** How the answers are shown, where that is with more than their letters. */
  written?: ReadonlyMap<string, string> | undefined;
  /** How likely each word is, in a form that may change. Without it, every answer is as likely. */
  odds?: Odds | undefined;
  /** For a review: the same lists under each other memory of past answers that a player could have had. */
  otherViews?: readonly Lists[] | undefined;
}

const ODDS_NAMES = ["even", "wordle"] as const;
export type OddsName = (typeof ODDS_NAMES)[number];

interface OddsOptions extends InLanguage {
  /** `wordle` makes each word as likely as it is to be the Times' answer. `even` unless given. */
  odds?: OddsName | undefined;
  /** The device's own day unless given. */
  today?: Day | undefined;
  /** The answer, when the lists are for a review: it may have become a past answer since. */
  secret?: string | undefined;
  /** The day of that game, if it is known. */
  day?: Day | undefined;
  /** In place of the fitted numbers, for a replay that may not know later answers. */
  model?: Model | undefined;
}

/** The odds that were asked for, or those for a person: Wordle's wherever it could be Wordle. */
export function oddsFor(
  { rule, length, language }: Pick<Puzzle, "rule" | "length" | "language">,
  boards: number,
  asked?: string,
): OddsName {
  const isEnglishFive = length === 5 && !language;
  if (asked === undefined)
    return isEnglishFive && rule === "wordle" && boards === 1 ? "wordle" : "even";
  const odds = readForm(choice(ODDS_NAMES), asked, coded("oddsName")) as OddsName;
  return odds === "wordle" && !isEnglishFive ? refuse(coded("oddsNeedWordle")) : odds;
}

async function listsOf(answers: readonly string[], length: number, shelf: Shelf): Promise<Lists> {
  const [list, common = []] = await Promise.all([
    hasBuiltIn(length) ? shelf.loadList(length) : undefined,
    loadPool("common", length, shelf),
  ]);
  const guesses = list?.suggestions ?? [];
  const unranked = new Set(answers);
  const known = new Set(common.concat(answers));
  const suggested = guesses.filter((word) => known.has(word));
  const ranked = suggested.filter((word) => unranked.delete(word));
  const withheld = new Set(list?.withheld);
  const rest = [...unranked];
  return {
    answers: ranked.concat(rest),
    guesses,
    familiar: suggested.concat(rest.filter((word) => !withheld.has(word))),
    withheld: [...withheld],
  };
}

/** For a puzzle played elsewhere: the common words and the past answers. */
export async function listsForLength(
  length: number,
  all: Shelf,
  { odds, today = localDay(new Date()), secret, day, model, language }: OddsOptions = {},
): Promise<Lists> {
  if (odds === "wordle" && (length !== 5 || language)) refuse(coded("oddsNeedWordle"));
  const shelf = shelfFor({ language }, all);
  const [common = [], past = []] = await Promise.all([
    loadPool("common", length, shelf),
    loadPool("past", length, shelf),
  ]);
  if (odds === "wordle") {
    const [tiers, history] = await Promise.all([loadTiers(shelf), AnswerHistory.load(shelf)]);
    const views = history.memoriesOf({ today, day, secret }).map(async (memory) => {
      const listed = await listsOf([...common, ...memory.past], length, shelf);
      return withWordleOdds({ ...listed, past: memory.past }, tiers, memory, model);
    });
    const [own, ...otherViews] = await Promise.all(views);
    return { ...(own as Lists), ...(otherViews.length > 0 && { otherViews }) };
  }
  const written = await loadAccented(length, { language }, all);
  const listed = await listsOf([...common, ...past], length, shelf);
  return { ...listed, past, ...(written && { written }) };
}

/** The list that a game was dealt from. Of its secret, only the length is read. */
export async function listsForGame(game: Game, shelf: Shelf): Promise<Lists> {
  const length = game.secrets[0]?.length ?? 0;
  const { language } = game.rules;
  if (isChosen(game.source)) return listsForLength(length, shelf, { language });
  const lists = await listsOf(await poolOf(game, shelf), length, shelfFor({ language }, shelf));
  const written = new Map(await loadAccented(length, game.rules, shelf));
  const entries = isOwnList(game.list) ? await shelf.loadFile?.(game.list) : undefined;
  for (const entry of entries ?? []) {
    const letters = /^[a-z]+$/.test(entry) ? undefined : secretFor(entry, game.rules);
    if (letters?.length === length) written.set(letters, dealtAs(entry, game.rules));
  }
  return written.size > 0 ? { ...lists, written } : lists;
}

/** Any word that can be the secret is a valid guess. The solver doesn't mind repeats. */
export function allowedGuesses({ answers, guesses }: Lists, length: number): string[] {
  return guesses.concat(answers).filter((word) => word.length === length);
}

/** A player's own secrets and guesses. Either may be left to the usual lists. */
export type OwnWords = { [List in "answers" | "guesses"]?: readonly string[] | undefined };

/** All the words of the player's own lists count as familiar. */
export function withOwnWords(usual: Lists, own: OwnWords): Lists {
  const { answers, guesses } = own;
  if (!answers && !guesses) return usual;
  const otherViews = usual.otherViews?.map((view) => withOwnWords(view, own));
  const lists = { ...usual, answers: answers ?? usual.answers, ...(otherViews && { otherViews }) };
  if (guesses) return { ...lists, guesses, familiar: undefined, withheld: undefined };
  return { ...lists, familiar: usual.familiar?.concat(lists.answers) };
}

/** The withheld words are listed like any others, and are advised where they are the likely secret. */
export function withAllWords(lists: Lists): Lists {
  const { answers, guesses, withheld, odds } = lists;
  if (!withheld) return lists;
  return {
    ...lists,
    answers: [...new Set(answers.concat(odds?.withheld ?? []))],
    guesses: guesses.concat(withheld),
    withheld: [],
  };
}
