/** Which past answers a player could have had in mind on the morning of a game. */
import { addDays, type Day, FIRST_WORDLE } from "../../days.ts";
import type { Shelf } from "../../deal/shelf.ts";

/** How much the odds know of which words have been used. */
export type Knowledge =
  | { kind: "current" | "none" }
  /** `through` is the last day known, where the list says. */
  | { kind: "old"; months: number; through: Day | null }
  /** Answers from after the game cannot be told from those before it. */
  | { kind: "undated" };

export interface Memory {
  /** The past answers, less those known to have come later. */
  past: readonly string[];
  /** Those of them that the odds count as used. */
  used: readonly string[];
  /** Those that may as well have come later, and the share of them that did. */
  doubtful?: { words: readonly string[]; later: number };
  /** How many earlier days' answers are not known. */
  unknownDays: number;
  knowledge: Knowledge;
}

/** The morning whose answer is in question. */
export interface Morning {
  today: Day;
  /** The day of a game under review, if it is known. */
  day?: Day | undefined;
  /** That game's answer. It may have become a past answer since. */
  secret?: string | undefined;
}

const MONTH = 30;
/** A list has fewer words than days, as answers repeat, so a count is trusted only this far. */
const MONTHS_OF_REPEATS = 2;
/** A game whose answer came up longer ago than this is more likely today's repeat. */
const RECENT = 365;
/** A game that nothing dates is taken to be half a year old, which is this share of all answers. */
const USUALLY_LATER = 0.1;

const daysBetween = (from: Day, to: Day) => (Date.parse(to) - Date.parse(from)) / 86_400_000;

/** The past answers, with the days of those that have one. */
export class AnswerHistory {
  readonly #words: readonly string[];
  readonly #through: Day | undefined;
  /** Oldest first. */
  readonly #dated: [Day, string][];
  readonly #firstDays: ReadonlyMap<string, Day>;

  private constructor(words: readonly string[], dated: [Day, string][], through: Day | undefined) {
    this.#words = words;
    this.#through = through;
    this.#dated = dated;
    this.#firstDays = new Map(dated.map(([day, word]) => [word, day] as const).reverse());
  }

  static async load(shelf: Pick<Shelf, "loadPast" | "loadPastDays">): Promise<AnswerHistory> {
    const [words = [], known] = await Promise.all([shelf.loadPast?.(), shelf.loadPastDays?.()]);
    const dated = Object.entries(known?.days ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
    const fives = new Set(words.filter((word) => word.length === 5));
    return new AnswerHistory([...fives], dated, known?.through);
  }

  /**
   * The coach's own memory of that morning, then for a review the others that a player could have
   * had. The secret serves only to find the morning: were it the one word struck off a list that
   * has many later answers, it would seem to have been plain all along.
   */
  memoriesOf(morning: Morning): [Memory, ...Memory[]] {
    const { today, day, secret } = this.#corrected(morning);
    if (!secret) return [day ? this.#likeliestOn(day, today) : this.#on(today)];
    if (!day && this.#words.includes(secret) && !this.#firstDays.has(secret)) {
      const now = this.#on(today);
      return [this.#undated(today), now, doubting(now.past, now.past, USUALLY_LATER)];
    }
    const [likeliest = today, ...otherDays] = day ? [day] : this.#daysOf(secret, today);
    const own = this.#likeliestOn(likeliest, today, secret);
    const others = [likeliest, ...otherDays].flatMap((each) => this.#possibleOn(each, secret));
    if (own.used.length > 0) others.unshift(forgetful(likeliest, [], "none"));
    const seen = new Set([keyOf(own)]);
    const isNew = (key: string) => !seen.has(key) && seen.add(key);
    return [own, ...others.filter((memory) => isNew(keyOf(memory)))];
  }

  /** Changes when more is learnt of what came before a game, and not with every new answer. */
  versionOf(morning: Morning): string {
    const { today, day, secret } = this.#corrected(morning);
    const { past, knowledge } = this.#likeliestOn(day ?? today, today, secret);
    const days = this.#dated.flatMap(([date, word]) => (word === secret && !day ? date : []));
    const isPast = this.#words.includes(secret ?? "");
    return [knowledge.kind, knowledge.kind !== "undated" && past.length, isPast, days].join();
  }

  /** A game that is dated a little late would seem to repeat its own answer. */
  #corrected(morning: Morning): Morning {
    const { day, secret } = morning;
    if (!day || !this.#dated.some(([date, word]) => date === day && word !== secret))
      return morning;
    const [last] = this.#dated.findLast(([date, word]) => date < day && word === secret) ?? [];
    return last && daysBetween(last, day) <= MONTH ? { ...morning, day: last } : morning;
  }

  /** The days on which a game could have had this answer, likeliest first. */
  #daysOf(secret: string, today: Day): Day[] {
    const days = this.#dated.flatMap(([day, word]) => (word === secret && day <= today ? day : []));
    const last = days.at(-1);
    const isRecent = last !== undefined && daysBetween(last, today) <= RECENT;
    return isRecent ? [...days.reverse(), today] : [today, ...days.reverse()];
  }

  #countDated(from: Day, before: Day): number {
    return this.#dated.filter(([day]) => day >= from && day < before).length;
  }

  #countUndatedBefore(day: Day): number {
    return daysBetween(FIRST_WORDLE, day) - this.#countDated(FIRST_WORDLE, day);
  }

  /** About how many of the answers with no day came on this one or later. */
  #countUndatedSince(day: Day): number {
    const end = this.#through && addDays(this.#through, 1);
    if (end) return daysBetween(day, end) - this.#countDated(day, end);
    return this.#words.length - this.#firstDays.size - this.#countUndatedBefore(day);
  }

  /** Whether so few earlier days lack an answer that a word with no day most likely came later. */
  #isDatedBefore(day: Day): boolean {
    const missing = this.#countUndatedBefore(day);
    return missing <= 0 || (missing <= MONTH && missing < this.#countUndatedSince(day));
  }

  /** Whether the answers before a day can be told from those after it, but for a few. */
  #canPlace(day: Day): boolean {
    return this.#isDatedBefore(day) || this.#countUndatedSince(day) <= MONTH;
  }

  /** Whether the list must have had this answer before that day. */
  #isRepeatOn(day: Day, secret = ""): boolean {
    const first = this.#firstDays.get(secret);
    return first ? first < day : this.#through !== undefined && this.#through < day;
  }

  #likeliestOn(day: Day, today: Day, secret?: string): Memory {
    if (day >= today || this.#isDatedBefore(day)) return this.#on(day);
    if (!this.#canPlace(day)) return this.#undated(day);
    return this.#on(day, secret, this.#isRepeatOn(day, secret));
  }

  #possibleOn(day: Day, secret: string): Memory[] {
    if (!this.#canPlace(day)) {
      const { past } = this.#on(day);
      const undated = past.filter((word) => !this.#firstDays.has(word));
      return [doubting(past, undated, Math.min(1, this.#countUndatedSince(day) / undated.length))];
    }
    const isRepeat = this.#isRepeatOn(day, secret);
    const mayBeRepeat = this.#words.includes(secret) && !this.#isDatedBefore(day);
    return [
      this.#on(day, secret, isRepeat),
      ...(mayBeRepeat ? [this.#on(day, secret, true)] : []),
      // A day's answer is not fetched until that day is over everywhere.
      ...(this.#dated.length > 0 ? [this.#on(addDays(day, -1), secret, isRepeat)] : []),
    ];
  }

  #undated(day: Day): Memory {
    return forgetful(day, this.#on(day).past, "undated");
  }

  #on(day: Day, secret?: string, isRepeat = false): Memory {
    const undated = this.#isDatedBefore(day) ? day : "";
    const past = this.#words.filter((word) =>
      word === secret ? isRepeat : (this.#firstDays.get(word) ?? undated) < day,
    );
    if (past.length === 0) return forgetful(day, past, "none");
    const through = this.#through;
    const behind = through
      ? daysBetween(addDays(through, 1), day) - this.#countDated(addDays(through, 1), day)
      : daysBetween(FIRST_WORDLE, day) - past.length;
    const months = Math.floor(behind / MONTH);
    if (months < (through ? 1 : MONTHS_OF_REPEATS)) {
      return { past, used: past, unknownDays: 0, knowledge: { kind: "current" } };
    }
    const knowledge = { kind: "old", months, through: through ?? null } as const;
    return { past, used: past, unknownDays: months * MONTH, knowledge };
  }
}

function forgetful(day: Day, past: readonly string[], kind: "none" | "undated"): Memory {
  // Whole months, so that advice does not waver from day to day.
  const unknownDays = Math.max(0, Math.floor(daysBetween(FIRST_WORDLE, day) / MONTH) * MONTH);
  return { past, used: [], unknownDays, knowledge: { kind } };
}

function doubting(past: readonly string[], words: readonly string[], later: number): Memory {
  const inDoubt = new Set(words);
  const used = past.filter((word) => !inDoubt.has(word));
  return { past, used, doubtful: { words, later }, unknownDays: 0, knowledge: { kind: "undated" } };
}

const keyOf = ({ used, doubtful, unknownDays }: Memory) =>
  [unknownDays, doubtful?.later, used].join();
