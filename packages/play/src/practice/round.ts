import { type Coded, type Day, localDay, type WordRules } from "@wordie/core";
import {
  HABITS,
  type Habit,
  isGraded,
  oddsFor,
  positionBefore,
  positionKey,
  scheduleOf,
  type Try,
  worstTurns,
} from "@wordie/core/coach";
import { wordleRules } from "@wordie/core/results";
import type { Translator } from "@wordie/messages";
import { listsOf } from "../insights/games.ts";
import { Grades, type GradingProgress, isWaiting } from "../insights/grades.ts";
import { type InsightsPlatform, listsUnder } from "../insights/platform.ts";
import { type Drill, type DrillSetting, drillOf, generate } from "./drill.ts";

const ROUND = 5;
/** A round waits for this many games to be graded, and leaves older ones for another time. */
const FRESH_GAMES = 15;

export interface RoundRequest extends GradingProgress {
  /** Generated drills of one theme, in place of the day's round. */
  theme?: Habit | undefined;
  /** A whole round, however many drills were tried today. */
  more?: boolean | undefined;
  /** For generated drills. Without it, that of the latest game. */
  language?: Pick<WordRules, "language"> | undefined;
}

/** How the day's practice stands. */
export interface PracticeTally {
  tried: number;
  passed: number;
  /** How many drills are due by today, and still wait. */
  waiting: number;
  /** The next day on which one returns. */
  next: Day | null;
}

export interface PracticeRound {
  /** How many drills it has, and how many of them were tried earlier today. */
  size: number;
  before: number;
  problems: readonly Coded[];
  /** Nothing once the round is over. It rejects with a `CoachError` if the coach cannot answer. */
  next(): Promise<Drill | undefined>;
}

/** An imported file may have been edited. */
function isSound({ rules, rows }: Try): boolean {
  const fits = rows.every(
    ({ guess, marks }) =>
      guess.length === rules.length && marks.length === rules.length && /[^G]/.test(marks),
  );
  return fits && rules.boards === 1 && !rules.evil && rows.length < (rules.turns ?? Infinity);
}

async function scheduleAt({ archive }: InsightsPlatform) {
  return scheduleOf((await archive.extras("drill")).extras.filter(isSound));
}

function tallyOf(schedule: ReturnType<typeof scheduleOf>, today: Day): PracticeTally {
  const drills = [...schedule.values()];
  const tried = drills.flatMap(({ tries }) => tries.filter(({ day }) => day === today));
  const days = drills.flatMap(({ due }) => due ?? []).sort();
  return {
    tried: tried.length,
    passed: tried.filter(({ passed }) => passed).length,
    waiting: days.filter((day) => day <= today).length,
    next: days.find((day) => day > today) ?? null,
  };
}

export async function tallyAt(platform: InsightsPlatform): Promise<PracticeTally> {
  return tallyOf(await scheduleAt(platform), localDay(platform.clock()));
}

/** It is judged as its game was, if that is kept here: perhaps since, or under another id. */
async function returning(first: Try, grades: Grades): Promise<DrillSetting> {
  const { rules, rows, from, odds } = first;
  const name = positionKey(first);
  const reached = grades.games.filter(({ rules, letters }) => {
    if (!from || letters?.guesses[0] !== rows[0]?.guess || !letters) return false;
    return positionKey(positionBefore(rows.length + 1, { rules, letters })) === name;
  });
  const source = reached.find(({ id }) => id === from) ?? reached.at(-1);
  const lists = await (source
    ? listsOf(source, grades.platform)
    : listsUnder(rules, grades.platform, odds && oddsFor(rules, 1)));
  const secret = source?.letters?.secret;
  return { rules, rows, from, secret, lists, origin: { kind: "returning" } };
}

/** The drills that are due, then the player's worst turns, then generated ones. */
export async function openRound(
  t: Translator,
  platform: InsightsPlatform,
  request: RoundRequest = {},
): Promise<PracticeRound> {
  const [grades, schedule] = await Promise.all([Grades.open(platform), scheduleAt(platform)]);
  const today = localDay(platform.clock());
  const before =
    request.more || request.theme ? 0 : Math.min(ROUND, tallyOf(schedule, today).tried);
  const taken = new Set(schedule.keys());

  async function* own(): AsyncGenerator<DrillSetting> {
    const due = [...schedule.values()].filter(({ due }) => due !== null && due <= today);
    due.sort((a, b) => Date.parse(a.due as Day) - Date.parse(b.due as Day));
    for (const { tries } of due) yield returning(tries[0], grades);
    await grades.grade(grades.games.filter(isWaiting).slice(-FRESH_GAMES), request);
    for (const { game, mistake, position } of worstTurns(
      grades.games.filter(isGraded),
      taken,
      ROUND,
    )) {
      const origin = { kind: "own", day: game.day, played: mistake.guess } as const;
      const lists = await listsOf(game, platform);
      yield { ...position, origin, lists, from: game.id, secret: game.letters.secret };
    }
  }

  async function* settings(): AsyncGenerator<DrillSetting> {
    if (!request.theme) yield* own();
    const { language } = request.language ?? grades.games.at(-1)?.rules ?? {};
    const rules = { ...wordleRules(false), ...(language && { language }) };
    for (let place = schedule.size; place < schedule.size + 2 * ROUND; place++) {
      const theme = request.theme ?? (HABITS[place % HABITS.length] as Habit);
      const setting = await generate(platform, { theme, rules, seed: `${today} ${place}` }, taken);
      if (setting) yield setting;
    }
  }

  const coming = settings();
  let given = before;
  async function next(): Promise<Drill | undefined> {
    const setting = given < ROUND ? (await coming.next()).value : undefined;
    if (!setting) return undefined;
    taken.add(positionKey(setting));
    const drill = drillOf(t, platform, setting);
    if (drill) given++;
    return drill ?? next();
  }
  return { size: ROUND, before, problems: grades.problems, next };
}
