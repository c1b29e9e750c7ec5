import { type Game, type View, viewOf } from "@wordie/core";
import { compareGames } from "@wordie/core/internal";
import { contestsText, scoreOf } from "@wordie/messages";

const text = contestsText.race;

/** A turn of either player. A letter of Hangman's is one mark: `G` for a hit, else `B`. */
export interface RaceTurn {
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
  turns: RaceTurn[];
  /** Set while the coach is still playing, or if it could not. */
  isMissing?: boolean;
  /** Whether the rows shown are all that the rival played. */
  isDone?: boolean;
  /** How the race stands, in a sentence. */
  line: string;
  /** Set once the player's game is over. */
  finish?: { result: "won" | "lost" | "drawn"; score: string; own: RaceTurn[]; ownScore: string };
}

export interface Runner {
  name: string;
  isCoach: boolean;
  /** Missing while the coach is still playing, or if it could not. */
  game?: Game | undefined;
  failure?: string | undefined;
}

function turnsOf(view: View): RaceTurn[] {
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
    return { name, isCoach, turns: [], isMissing: true, line: failure ?? text.coachPlaying() };
  const [mine, theirs] = [viewOf(own), viewOf(game)];
  const all = turnsOf(theirs);
  if (mine.status === "playing") {
    const turn = mine.guesses.length;
    const turns = all.slice(0, turn).map(({ marks }) => ({ marks }));
    const stage = turn > 0 && turn >= all.length ? theirs.status : "playing";
    const line = text.standing({ name, stage, count: all.length });
    return { name, isCoach, turns, line, isDone: stage !== "playing" };
  }
  const result = (["lost", "drawn", "won"] as const)[compareGames(own, game) + 1] ?? "drawn";
  const [score, ownScore] = [scoreOf(theirs), scoreOf(mine)];
  const line = text.result({ name, result, score, ownScore });
  return {
    name,
    isCoach,
    turns: all,
    line,
    finish: { result, score, own: turnsOf(mine), ownScore },
  };
}

/** The rival's latest colours, for a player who cannot see them. */
export function speakRace({ name, turns, line, isDone, finish }: Race, turn: number): string {
  const marks = turns[turn - 1]?.marks.join("");
  if (finish || !marks) return line;
  const count = (mark: string) => marks.split(mark).length - 1;
  const row =
    marks.length === 1
      ? text.letter({ name, hit: marks === "G" })
      : text.row({ name, placed: count("G"), elsewhere: count("Y") });
  return isDone ? `${row} ${line}` : row;
}
