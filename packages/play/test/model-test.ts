/**
 * A long, seeded walk through every intent, in two windows on one store. After each step the store
 * is opened anew, and must give the games that were on screen. It needs no test runner, so that a
 * browser can run it too.
 */
import { deal, GAMES, type GameName, localDay, type Shelf, setUp } from "@wordie/core";
import { puzzleOf } from "@wordie/core/records";
import fc from "fast-check";
import { makeChallenge } from "../src/challenges/index.ts";
import { think } from "../src/coach/tasks.ts";
import { GameController, LocalJudge } from "../src/game/index.ts";
import type { Platform } from "../src/index.ts";
import { Archive, type Store } from "../src/storage/index.ts";

/** Few words, so that games are often won. */
const WORDS = ["apple", "crane", "eagle", "light", "night", "perky", "shake", "watch"];

const shelf: Shelf = {
  definitionAsClue: async () => "a word of the list",
  loadList: async () => ({ suggestions: WORDS, has: (word) => WORDS.includes(word) }),
  loadCommon: async (length = 5) => (length === 5 ? WORDS : []),
  loadSchedule: async () => WORDS,
};

const pick = <Item>(items: readonly Item[], n: number) => items[n % items.length] as Item;

interface Step {
  controller: GameController;
  platform: Platform;
  /** Makes the step's choices. */
  n: number;
  /** The game that was begun last, in either window. */
  latest: string | undefined;
}

/** One of few puzzles, so that the two windows often have the same. */
function puzzleFor({ platform, n }: Step): { game: GameName; query: Record<string, string> } {
  const [game, today] = [pick([...GAMES, "hangman" as const], n), localDay(platform.clock())];
  const { code } = makeChallenge(game, { word: "perky", clue: today }, today);
  const queries: Record<string, string>[] = [
    { length: "5" },
    { length: "5", evil: "1" },
    { daily: today },
    { seed: today },
    { challenge: code },
  ];
  return { game, query: pick(queries, n >> 2) };
}

const guessFor = ({ controller, n }: Step) =>
  controller.state.game?.view.kind === "hangman" ? pick([...WORDS.join("")], n) : pick(WORDS, n);

type Method = (...given: never[]) => unknown;
type Intent = Exclude<
  {
    [Name in keyof GameController]: GameController[Name] extends Method ? Name : never;
  }[keyof GameController],
  "subscribe"
>;

/** A new method of the controller does not compile until it has a line here. */
const INTENTS: Record<Intent, (step: Step) => unknown> = {
  open(step) {
    const { game, query } = puzzleFor(step);
    return step.controller.open({ game, options: query });
  },
  openAddress: (step) => step.controller.openAddress(puzzleFor(step)),
  resume: ({ controller, latest }) => latest && controller.resume(latest),
  async openDealt({ controller, platform: { clock, random }, n }) {
    const setup = setUp("wordie", { word: pick(WORDS, n) }, localDay(clock()));
    await controller.openDealt(await deal(setup, { shelf, now: clock(), random }));
  },
  playAgain: ({ controller }) => controller.playAgain(),
  replay: ({ controller }) => controller.state.game?.finished && controller.replay(),
  takePreferences: ({ controller }) => controller.takePreferences(),
  raceCoach: ({ controller, n }) => controller.raceCoach(n % 3 === 0),
  rivalReady: ({ controller }) => controller.rivalReady(),
  type: (step) => step.controller.type(guessFor(step)),
  erase: ({ controller }) => controller.erase(),
  clear: ({ controller }) => controller.clear(),
  enter: ({ controller }) => controller.enter(),
  guess: (step) => step.controller.guess(guessFor(step)),
  giveUp: ({ controller }) => controller.giveUp(),
  hint: ({ controller }) => controller.hint(),
  clue: ({ controller }) => controller.clue(),
  warmUp: ({ controller }) => controller.warmUp(),
  catchUp: ({ controller }) => controller.catchUp(),
  close: ({ controller }) => controller.close(),
};

const NAMES = Object.keys(INTENTS) as Intent[];
const OFTEN: Intent[] = [
  "open",
  "resume",
  "resume",
  "openAddress",
  "guess",
  "guess",
  "guess",
  "type",
  "enter",
  "clue",
];
const MOVES = ["guessed", "gave-up", "hinted", "clued"];

/** As JSON with its fields sorted, since their order is the writer's affair. */
function textOf(value: unknown): string {
  return JSON.stringify(value, (_, at) =>
    at?.constructor === Object ? Object.fromEntries(Object.entries(at).sort()) : at,
  );
}

function same(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [textOf(actual), textOf(expected)];
  if (got !== wanted) throw new Error(`${what}: expected ${wanted}, but got ${got}.`);
}

function onScreen({ state: { game } }: GameController) {
  return game && { id: game.id, view: game.view, clue: game.clue };
}

/** `openStore` gives another window on the same storage, which is empty at first. */
export async function runModelTest(openStore: () => Store, seed: number): Promise<void> {
  let time = new Date(2026, 2, 9, 12).getTime();
  let state = seed;
  let preferences = {};
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  function openWindow() {
    const platform: Platform = {
      archive: new Archive({ ...openStore(), preferences: () => preferences }),
      coach: { run: async (job, hear) => think(job, hear) },
      clock: () => new Date(time),
      shelf,
      random,
    };
    const judge = new LocalJudge(platform);
    return { platform, judge, controller: new GameController(judge, platform, "once") };
  }

  /** The model: each game as it was shown after its last move, and which deals were replays. */
  const played = new Map<string, ReturnType<typeof onScreen>>();
  const replays = new Set<string | undefined>();
  const seen = new Set<string>();
  const windows = [openWindow(), openWindow()];
  for (const { controller } of windows) {
    await controller.open({ game: "wordie", options: { daily: true } });
    controller.subscribe((event) => {
      const game = onScreen(controller);
      if (event) seen.add(event.kind);
      if (event && game && MOVES.includes(event.kind)) played.set(game.id, game);
    });
  }

  async function reopen(
    controller: GameController,
    judge: LocalJudge,
    all: boolean,
  ): Promise<void> {
    const { platform, controller: reopened } = openWindow();
    const { summaries, problems } = await platform.archive.catalog();
    same("The store's problems", problems, []);
    same("The stored games", summaries.map(({ id }) => id).sort(), [...played.keys()].sort());
    const current = onScreen(controller);
    for (const [id, game] of played) {
      if (!all && id !== current?.id) continue;
      await reopened.resume(id);
      same("The resumed game", onScreen(reopened), game);
    }
    const { game: shown } = controller.state;
    if (!shown?.begun) return;
    const kept = structuredClone(judge.snapshot(""));
    await reopened.openAddress({ game: shown.rules.game, query: { resume: "by-its-entry" }, kept });
    same("The history entry's game", onScreen(reopened), played.get(shown.id));
  }

  const step = fc.tuple(fc.constantFrom(...NAMES, ...OFTEN), fc.nat(1), fc.nat(99));
  const steps = fc.sample(step, { seed, numRuns: 400, unbiased: true });
  for (const [i, [name, at, n]] of steps.entries()) {
    const { controller, judge, platform } = pick(windows, at);
    time += 20 * 60_000;
    if (name === "takePreferences") preferences = pick([{}, { hard: true }, { turns: 3 }], n);
    try {
      await INTENTS[name]({ controller, platform, n, latest: [...played.keys()].at(-1) });
      seen.add(name);
      if (name === "replay" && !controller.state.game?.begun)
        replays.add(controller.state.game?.id);
      await reopen(controller, judge, i === steps.length - 1);
    } catch (error) {
      throw new Error(`Seed ${seed}, step ${i + 1}, ${name}. ${error}`, { cause: error });
    }
  }

  const { games } = await openWindow().platform.archive.everything();
  const puzzles = games.filter(({ id }) => !replays.has(id)).map(puzzleOf);
  same("The puzzles begun, replays apart", puzzles, [...new Set(puzzles)]);
  const missed = [...NAMES, ...MOVES, "refused", "moved-on"].filter((name) => !seen.has(name));
  same("What the walk never met", missed, []);
}
