import { type Game, type View, viewOf } from "@wordie/core";
import { compareGames } from "@wordie/core/internal";
import { contestsText, scoreOf } from "@wordie/messages";

const text = contestsText.race;

/** A turn of either player. A letter of Hangman's is one mark: `G` for a hit, else `B`. */
export interface Stride {
  /** Left out of a rival's until the player's own game is over. */
  guess?: string;
  /** For each board; null once it is solved. */
  marks: (string | null)[];
}

/** A rival's game, as far as the player may see it. */
export interface Race {
  /** What to call them. */
  name: string;
  isCoach: boolean;
  /** As many as the player has played; once that game is over, all. */
  strides: Stride[];
  /** Set while the coach is still playing, or if it could not. */
  isMissing?: boolean;
  /** Whether the rows shown are all that the rival played. */
  isDone?: boolean;
  /** How the race stands, in a sentence. */
  line: string;
  /** Set once the player's game is over. */
  finish?: { result: "won" | "lost" | "drawn"; score: string; own: Stride[]; ownScore: string };
}

export interface Runner {
  name: string;
  isCoach: boolean;
  /** Missing while the coach is still playing, or if it could not. */
  game?: Game | undefined;
  failure?: string | undefined;
}

function stridesOf(view: View): Stride[] {
  if (view.kind === "hangman") {
    return view.turns.map(({ guess, hit }) => ({ guess, marks: [hit ? "G" : "B"] }));
  }
  return view.guesses.map((guess, turn) => ({
    guess,
    marks: view.boards.map(({ rows }) => rows[turn]?.marks ?? null),
  }));
}

export function raceOf(own: Game, { name, isCoach, game, failure }: Runner): Race {
  if (!game)
    return { name, isCoach, strides: [], isMissing: true, line: failure ?? text.coachPlaying() };
  const [mine, theirs] = [viewOf(own), viewOf(game)];
  const all = stridesOf(theirs);
  if (mine.status === "playing") {
    const turn = mine.guesses.length;
    const strides = all.slice(0, turn).map(({ marks }) => ({ marks }));
    const stage = turn > 0 && turn >= all.length ? theirs.status : "playing";
    const line = text.standing({ name, stage, count: all.length });
    return { name, isCoach, strides, line, isDone: stage !== "playing" };
  }
  const result = (["lost", "drawn", "won"] as const)[compareGames(own, game) + 1] ?? "drawn";
  const [score, ownScore] = [scoreOf(theirs), scoreOf(mine)];
  const line = text.result({ name, result, score, ownScore });
  return {
    name,
    isCoach,
    strides: all,
    line,
    finish: { result, score, own: stridesOf(mine), ownScore },
  };
}
